case: A routing unit does not pass on command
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
        - {name: Foot, type: linear infantry, at: [24, 17], command: First, status: [routing]}
        - {name: Next, type: linear infantry, at: [24, 19.4], command: First}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {General: none, Foot: none, Next: a}, declarations: {Next: hold fire}}
expect:
  units:
    Next: {status: [out of command]}
