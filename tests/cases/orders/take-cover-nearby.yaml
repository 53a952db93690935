case: A bare `take cover` makes for cover within a move, and is struck out if there is none
scenario:
  format: 1
  name: Take cover nearby
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Hedge, kind: hedge, line: [[6, 13], [14, 13]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
        - {name: Militia, type: infantry, at: [30, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot:
        - take cover
        - hold
      Militia:
        - take cover
        - hold
expect:
  declared:
    a: {Foot: take cover, Militia: hold}
  units:
    Foot: {at: [10, 12.9], facing: N}
