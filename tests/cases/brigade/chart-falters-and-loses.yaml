case: A unit that falters and then loses the melee routs
scenario:
  format: 1
  name: Chart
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
  situation: {Defender: 84}
  melee: {Attacker: [6, 1, 1, 1], Defender: [1, 1, 1, 1]}
expect:
  units:
    Defender: {strength: 3, status: [routing]}
