case: A division that loses two points holds on 3
scenario:
  format: 1
  name: Collapse
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      commands: [{name: First, exhaustion: 2}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 27], strength: 6, command: First, facing: S}
        - {name: Mate, type: linear infantry, at: [50, 40], strength: 2, command: First, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Guns, type: foot artillery, at: [24, 20], strength: 4, status: [stationary]}
red: South
sheets:
  north: {checkoff: {Foot: a, Mate: a}, declarations: {Foot: hold fire, Mate: hold fire}}
  south: {checkoff: {Guns: a}, declarations: {Guns: fire}}
dice:
  fire: {Guns: [6, 6, 1, 1, 1, 1, 1, 1]}
  morale: {Foot: 1}
expect:
  units:
    Mate: {status: [exhausted]}
then:
  - red: South
    sheets:
      north: {checkoff: {Foot: a, Mate: a}, declarations: {Foot: hold fire, Mate: hold fire}}
      south: {checkoff: {Guns: a}, declarations: {Guns: fire}}
    dice:
      fire: {Guns: [6, 6, 1, 1, 1, 1, 1, 1]}
      morale: {Foot: 1}
      collapse: {First: 3}
    expect:
      units:
        Foot: {strength: 2, status: [not disordered]}
        Mate: {status: [not disordered]}
