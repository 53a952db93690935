case: A charge goes no further than a move
scenario:
  format: 1
  name: Melee
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: linear infantry, at: [24, 6.5]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge E1}}
expect:
  units:
    Defender: {strength: 5, status: [not disordered]}
    Attacker: {at: [24, 18.5]}
