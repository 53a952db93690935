case: A stream costs nothing where a road crosses it
scenario:
  format: 1
  name: Stream by road
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Brook, kind: stream, line: [[2, 12], [20, 12]]}
    - {name: High road, kind: road, line: [[10, 0], [10, 48]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N, formation: column}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: advance
expect:
  units:
    Foot: {at: [10, 21]}
