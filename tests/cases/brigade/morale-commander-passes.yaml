case: Grade 4 with a commander at its head passes on 5
scenario:
  format: 1
  name: Morale
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 27], morale: 4, facing: S}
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
  morale: {Foot: 5}
  commander: {General: 100}
expect:
  units:
    Foot: {strength: 4, status: [not disordered]}
