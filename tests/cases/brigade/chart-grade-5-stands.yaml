case: Grade 5 stands on 83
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
  situation: {Defender: 83}
  melee: {Attacker: [1, 1, 1, 1], Defender: [6, 1, 1, 1]}
expect:
  situation: {a: {Defender: stands}}
  units:
    Defender: {strength: 5, status: [not routing]}
