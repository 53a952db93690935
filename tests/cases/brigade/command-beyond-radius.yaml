# The gap between the bases is 6.2 inches.
case: A unit over 6 inches from its commander is out of command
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
        - {name: Foot, type: linear infantry, at: [24, 17.7], command: First}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {General: none, Foot: a}, declarations: {Foot: hold fire}}
expect:
  units:
    Foot: {status: [out of command]}
