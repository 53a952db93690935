case: "With `fog: table` every unit and its name is seen"
scenario:
  format: 1
  name: Fog table
  rules: napoleonic
  table: {width: 48, depth: 48}
  fog: table
  terrain:
    - {name: Wood, kind: woods, area: [[16, 32], [32, 32], [32, 44], [16, 44]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Coldstream, type: infantry, at: [24, 40], facing: S, morale: 73}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 4], facing: N}
red: South
sheets:
  north: {}
  south: {}
expect:
  contacts:
    south: {Coldstream: in sight}
  told:
    south:
      - 'Coldstream'
  not told:
    south:
      - 'morale 73'
