case: A conditional line on the same row as the unit's name is read as meant
scenario:
  format: 1
  name: Trap two colons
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
        - {name: 42nd, type: infantry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {42nd: a}
    declarations:
      42nd: if in line: advance 2
expect:
  units:
    42nd: {at: [10, 12]}
