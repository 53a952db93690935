case: A commander falls on 10, and his unit is out of command
scenario:
  format: 1
  name: Command
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 27], facing: S}
        - {name: General, type: commander, at: [24, 32], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Guns, type: foot artillery, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Foot: a, General: a}, declarations: {Foot: hold fire, General: join Foot}}
  south: {checkoff: {Guns: b}, declarations: {Guns: fire}}
dice:
  fire: {Guns: [6, 1]}
  morale: {Foot: 1}
  commander: {General: 10}
expect:
  units:
    General: {presence: destroyed}
    Foot: {morale: 5, status: [out of command]}
