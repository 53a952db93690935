# 5 + 8 + 7 for the square beats 7 + 8 + 1.
case: A square that rolls over its morale stands
scenario:
  format: 1
  name: Square never flees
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
        - {name: Foot, type: infantry, at: [24, 20], facing: N, formation: square}
red: South
sheets:
  north:
    checkoff: {Hussars: c}
    declarations:
      Hussars: charge
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: hold
dice:
  situation: {Foot: 100}
  melee: {Hussars: 7, Foot: 5}
expect:
  situation:
    c: {Foot: stands}
  units:
    Foot: {at: [24, 20], formation: square, strength: 588, morale: 77, status: [not routing]}
    Hussars: {at: [24, 24], strength: 346, morale: 50}
