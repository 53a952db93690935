case: A unit that has never had orders checks its earliest phases, and follows doctrine
scenario:
  format: 1
  name: No orders yet
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
        - {name: Dragoons, type: heavy cavalry, at: [6, 6], facing: N}
red: South
dice:
  fire: {Guards: 4, Foot: 2}
expect:
  declared:
    a: {Guards: fire, Foot: fire, Dragoons: hold}
    b: {Guards: none, Dragoons: hold}
    c: {Dragoons: none}
  units:
    Foot: {strength: 577, morale: 74}
    Guards: {strength: 585, morale: 76}
