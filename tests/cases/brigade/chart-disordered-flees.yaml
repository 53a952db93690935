case: Disordered grade 4 flees on 51
scenario:
  format: 1
  name: Chart
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], morale: 4, status: [disordered], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: massed infantry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 51}
expect:
  situation: {a: {Defender: flees}}
  units:
    Defender: {strength: 4, status: [routing]}
