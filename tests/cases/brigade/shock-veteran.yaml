# The rout costs one point more.
case: Veterans need 6 against a disordered enemy
scenario:
  format: 1
  name: Shock
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], status: [disordered], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: massed infantry, at: [24, 14], quality: veteran}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [6, 5, 4, 4], Defender: [1, 1, 1, 1]}
expect:
  units:
    Defender: {strength: 3}
