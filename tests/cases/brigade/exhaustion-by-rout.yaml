case: The point that a rout costs counts towards exhaustion
scenario:
  format: 1
  name: Exhaustion
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      commands: [{name: First}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 27], strength: 3, command: First, status: [disordered], facing: S}
        - {name: Mate, type: linear infantry, at: [50, 40], strength: 1, command: First, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Guns, type: foot artillery, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Foot: a, Mate: a}, declarations: {Foot: hold fire, Mate: hold fire}}
  south: {checkoff: {Guns: a}, declarations: {Guns: fire}}
dice:
  fire: {Guns: [6, 1]}
  morale: {Foot: 6}
expect:
  units:
    Mate: {status: [exhausted]}
