case: With no bridge, a move across a river is struck out
scenario:
  format: 1
  name: No bridge
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: River, kind: river, line: [[0, 15], [48, 15]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - move to (10, 20)
        - hold
expect:
  declared:
    a: {Foot: hold}
  units:
    Foot: {at: [10, 10]}
