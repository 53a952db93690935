case: Guns of grade 5 roll 42 against a charge, and 4s hit nothing at 6 inches
scenario:
  format: 1
  name: Chart
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: foot artillery, at: [24, 20], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: massed infantry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 42}
  melee: {Attacker: [1, 1, 1, 1], Defender: [6, 1]}
  fire: {Defender: [4, 1]}
expect:
  situation: {a: {Defender: early-volley}}
  units:
    Attacker: {strength: 4}
