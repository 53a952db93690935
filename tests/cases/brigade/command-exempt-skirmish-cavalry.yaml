case: Distant skirmish cavalry is in command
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
        - {name: General, type: commander, at: [24, 10], command: First}
        - {name: Screen, type: skirmish cavalry, at: [24, 40], command: First}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {General: none, Screen: a}, declarations: {Screen: hold fire}}
expect:
  units:
    Screen: {status: [not out of command]}
