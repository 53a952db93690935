case: Cavalry out of command has half its move in each phase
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
        - {name: Horse, type: formed cavalry, at: [24, 30], command: First}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {General: none, Horse: a}, declarations: {Horse: hold fire}}
expect:
  units:
    Horse: {status: [out of command]}
then:
  - red: South
    sheets:
      north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
      south: {checkoff: {General: none, Horse: a b}, declarations: {Horse: advance}}
    expect:
      units:
        Horse: {at: [24, 42]}
