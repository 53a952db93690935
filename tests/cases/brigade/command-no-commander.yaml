case: A unit that never had a commander is in command
scenario:
  format: 1
  name: Command
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: linear infantry, at: [68, 70], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: First}]
      units:
        - {name: Foot, type: linear infantry, at: [24, 40], command: First}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Foot: a}, declarations: {Foot: hold fire}}
expect:
  units:
    Foot: {status: [not out of command]}
