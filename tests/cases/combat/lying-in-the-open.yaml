# 21 x 75% x 110% = 17.
case: A unit lying in the open loses a quarter less
scenario:
  format: 1
  name: Lying in the open
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S, status: [down]}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: fire
dice:
  fire: {Foot: 4}
expect:
  units:
    Guards: {strength: 583, morale: 76, status: [down]}
