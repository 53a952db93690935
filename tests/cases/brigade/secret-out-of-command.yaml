case: The enemy is not told that a unit is out of command
scenario:
  format: 1
  name: Secret
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: linear infantry, at: [24, 35], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: First}]
      units:
        - {name: General, type: commander, at: [24, 10], command: First}
        - {name: Foot, type: linear infantry, at: [24, 30], command: First}
red: South
sheets:
  north: {checkoff: {Guards: a}, declarations: {Guards: hold fire}}
  south: {checkoff: {General: none, Foot: a}, declarations: {Foot: hold fire}}
expect:
  told: {south: [out of command]}
  not told: {north: [out of command]}
