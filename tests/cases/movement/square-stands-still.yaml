case: An order to a square to move is warned of, and struck out
scenario:
  format: 1
  name: Square stands still
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N, formation: square}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - advance
        - hold
expect:
  declared:
    a: {Foot: hold}
  units:
    Foot: {at: [10, 10]}
