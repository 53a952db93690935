case: A wall or a stream costs 2 inches, and works 3
scenario:
  format: 1
  name: Walls and streams
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wall, kind: wall, line: [[2, 12], [10, 12]]}
    - {name: Brook, kind: stream, line: [[12, 12], [20, 12]]}
    - {name: Redoubt, kind: works, line: [[22, 12], [30, 12]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [6, 10], facing: N}
        - {name: Rifles, type: infantry, at: [16, 10], facing: N}
        - {name: Militia, type: infantry, at: [26, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Rifles: a, Militia: a}
    declarations:
      Foot: advance
      Rifles: advance
      Militia: advance
expect:
  units:
    Foot: {at: [6, 14]}
    Rifles: {at: [16, 14]}
    Militia: {at: [26, 13]}
