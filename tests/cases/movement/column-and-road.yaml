case: A column gets 2 inches more, and 3 more on a road, which does nothing for a line
scenario:
  format: 1
  name: Column and road
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: High road, kind: road, line: [[10, 0], [10, 48]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 6], facing: N, formation: column}
        - {name: Militia, type: infantry, at: [10, 24], facing: N}
        - {name: Rifles, type: infantry, at: [20, 6], facing: N, formation: column}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a, Rifles: a}
    declarations:
      Foot: advance
      Militia: advance
      Rifles: advance
expect:
  units:
    Foot: {at: [10, 17]}
    Militia: {at: [10, 30]}
    Rifles: {at: [20, 14]}
