case: A commander within an inch rallies a rout, to permanent disorder
scenario:
  format: 1
  name: Rout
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
        - {name: Foot, type: linear infantry, at: [24, 20], command: First, status: [routing]}
        - {name: General, type: commander, at: [24, 21.4], command: First}
        - {name: Reserve, type: massed infantry, at: [5, 5], command: Second}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Foot: none, General: none, Reserve: a}, declarations: {Reserve: hold fire}}
expect:
  units:
    Foot: {status: [not routing, permanently disordered]}
