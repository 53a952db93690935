# 5 + 8 - 3 for disorder is routed by 7 + 8 + 1 + 2 for riding down foot.
case: A unit that forms square against a charge, and rolls over its morale, is caught in line and in disorder
scenario:
  format: 1
  name: Charge form
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Hussars: c}
    declarations:
      Hussars: charge
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: form square
dice:
  situation: {Foot: 81}
  melee: {Hussars: 7, Foot: 5}
expect:
  situation:
    c: {Foot: caught-forming}
  units:
    Foot: {at: [24, 14], formation: line, strength: 528, morale: 52, status: [disordered, routing]}
    Hussars: {at: [24, 20], strength: 382, morale: 73}
