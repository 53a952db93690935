case: Guns that have beaten off a charge get no closing fire
scenario:
  format: 1
  name: Closing fire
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
  north: {checkoff: {Defender: none}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [1, 1, 1, 1], Defender: [6, 1]}
expect:
  not told: {north: ['Defender fires']}
  units:
    Attacker: {strength: 4, status: [disordered]}
