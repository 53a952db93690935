case: Two units can destroy each other
scenario:
  format: 1
  name: Melee
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], strength: 1, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: massed infantry, at: [24, 14], strength: 1}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [6, 1, 1, 1], Defender: [6, 1, 1, 1]}
expect:
  units:
    Defender: {presence: destroyed}
    Attacker: {presence: destroyed}
