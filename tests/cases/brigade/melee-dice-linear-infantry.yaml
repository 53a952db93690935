case: In melee linear infantry has 2 dice
scenario:
  format: 1
  name: Melee
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: linear infantry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [6, 6], Defender: [1, 1, 1, 1]}
expect:
  told: {south: ['2d6, needing']}
  units:
    Defender: {strength: 7}
