# 5 + 8 + 7 - 3 for disorder draws with 7 + 8 + 1, and the horse break off.
case: A unit that forms square against a charge, and rolls up to its morale, forms in disorder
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
  situation: {Foot: 80}
  melee: {Hussars: 7, Foot: 5}
expect:
  situation:
    c: {Foot: formed-ragged}
  units:
    Foot: {at: [24, 20], formation: square, strength: 580, morale: 75, status: [disordered]}
    Hussars: {at: [24, 24], strength: 370, morale: 69, status: [disordered]}
