case: Linear foot charges home at 12 inches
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
        - {name: Attacker, type: linear infantry, at: [24, 8]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge E1}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [6, 1], Defender: [1, 1, 1, 1]}
expect:
  units:
    Defender: {strength: 4, status: [disordered]}
