case: A unit out of command still fires
scenario:
  format: 1
  name: Command
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: massed infantry, at: [24, 28], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: First}]
      units:
        - {name: General, type: commander, at: [24, 10], command: First}
        - {name: Foot, type: linear infantry, at: [24, 13], command: First}
red: South
sheets:
  north: {checkoff: {Guards: a}, declarations: {Guards: hold fire}}
  south: {checkoff: {General: none, Foot: a}, declarations: {Foot: advance}}
expect:
  units:
    Foot: {status: [out of command]}
then:
  - red: South
    sheets:
      north: {checkoff: {Guards: a}, declarations: {Guards: hold fire}}
      south: {checkoff: {General: none, Foot: a}, declarations: {Foot: advance 1.5}}
    dice:
      fire: {Foot: [6, 6]}
      morale: {Guards: 1}
    expect:
      units:
        Guards: {strength: 3}
