case: The defender loses more, and falls back 6 inches in disorder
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
        - {name: Attacker, type: massed infantry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [6, 6, 5, 5], Defender: [6, 5, 5, 5]}
expect:
  units:
    Attacker: {strength: 4, status: [not disordered], at: [24, 20]}
    Defender: {strength: 3, status: [disordered, not routing], at: [24, 26]}
