case: A player may not order an ally's unit
scenario:
  format: 1
  name: Not an allys unit
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: west, commands: [Left Wing]}, {name: east, commands: [Right Wing]}]
      commands: [{name: Left Wing}, {name: Right Wing}]
      units:
        - {name: Foot, type: infantry, at: [6, 10], facing: N, command: Left Wing}
        - {name: Militia, type: infantry, at: [36, 10], facing: N, command: Right Wing}
red: South
sheets:
  north: {}
  west:
    checkoff: {Militia: a}
    declarations:
      Militia: advance
  east: {}
refused: 'Militia takes its orders from east'
