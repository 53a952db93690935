case: In melee formed cavalry has 4 dice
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
        - {name: Attacker, type: formed cavalry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [6, 6, 6, 6], Defender: [1, 1, 1, 1]}
expect:
  told: {south: ['4d6, needing']}
  units:
    Defender: {strength: 5}
