case: The commander of another division is no help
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
      commands: [{name: First}, {name: Second}]
      units:
        - {name: General, type: commander, at: [60, 10], command: First}
        - {name: Foot, type: linear infantry, at: [24, 13], command: First}
        - {name: Colonel, type: commander, at: [24, 10], command: Second}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {General: none, Foot: a, Colonel: none}, declarations: {Foot: hold fire}}
expect:
  units:
    Foot: {status: [out of command]}
