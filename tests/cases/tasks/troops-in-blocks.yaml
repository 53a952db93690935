case: A serial with no order of its own marches to the place of its troops' task, and leaves the entry clear
scenario:
  format: 1
  name: Troops in blocks
  rules: napoleonic
  table: {width: 96, depth: 120}
  terrain:
    - {name: Pike, kind: road, line: [[60, 0], [60, 120]]}
    - {name: Gate, kind: entry, at: [60, 0]}
  objectives: [{name: Inn, at: [60, 40]}]
  sides:
    - name: North
      players: [{name: north}]
      units: [{name: Picket, type: infantry, at: [4, 116], facing: S}]
    - name: South
      players: [{name: south}]
      commands: [{name: Division}]
      units:
        - {name: Foot, type: infantry, command: Division}
        - {name: Horse, type: light cavalry}
      serials:
        - {name: Van, units: [Division], enters: {turn: 1, at: Gate}}
        - {name: Rear, units: [Horse], enters: {turn: 1, at: Gate}}
red: South
sheets:
  north: {}
  south: {declarations: {Division: attack Inn}}
then:
  - {}
  - expect:
      units: {Van: {at: [60, 40]}}
      serials: {Rear: {waiting: 0}}
