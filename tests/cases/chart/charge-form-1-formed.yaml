# 5 + 8 + 7 for the square beats 7 + 8 + 1. The horse lose 9% of 600, and the foot 3% of 400.
case: A unit that forms square against a charge, and rolls up to a quarter of its morale, meets it in good order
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
  situation: {Foot: 20}
  melee: {Hussars: 7, Foot: 5}
expect:
  situation:
    c: {Foot: formed}
  units:
    Foot: {at: [24, 20], formation: square, strength: 588, morale: 77, status: [not disordered]}
    Hussars: {at: [24, 24], strength: 346, morale: 50, status: [disordered]}
