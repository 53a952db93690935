case: Grade 4 massed foot facing cavalry falters on 84
scenario:
  format: 1
  name: Chart
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], morale: 4, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: formed cavalry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 84}
  melee: {Attacker: [1, 1, 1, 1], Defender: [6, 1, 1, 1]}
expect:
  situation: {a: {Defender: falters}}
  units:
    Defender: {strength: 5, status: [disordered, not routing]}
