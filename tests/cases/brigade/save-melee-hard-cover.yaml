case: Hard cover saves in melee
scenario:
  format: 1
  name: Save
  rules: brigade
  table: {width: 72, depth: 72}
  terrain: [{kind: works, line: [[18, 19.8], [30, 19.8]]}]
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
  situation: {Defender: 1}
  melee: {Attacker: [6, 6, 1, 1], Defender: [1, 1, 1, 1]}
  save: {Defender: [4, 3]}
expect:
  units:
    Defender: {strength: 4}
