case: Command does not pass to another division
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
        - {name: General, type: commander, at: [24, 10], command: First}
        - {name: Foot, type: linear infantry, at: [24, 17], command: First}
        - {name: Next, type: linear infantry, at: [24, 19.4], command: Second}
        - {name: Colonel, type: commander, at: [60, 5], command: Second}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {General: none, Foot: a, Next: a, Colonel: none}, declarations: {Foot: hold fire, Next: hold fire}}
expect:
  units:
    Next: {status: [out of command]}
