case: A commander rides to a rout and rallies it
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
      units:
        - {name: Foot, type: linear infantry, at: [24, 30], status: [routing]}
        - {name: General, type: commander, at: [24, 15]}
        - {name: Reserve, type: massed infantry, at: [5, 5]}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Foot: none, General: all, Reserve: a}, declarations: {General: join Foot, Reserve: hold fire}}
expect:
  units:
    Foot: {status: [not routing, permanently disordered]}
