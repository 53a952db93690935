case: A friend in the fight adds 1 in a tie
scenario:
  format: 1
  name: Melee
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
        - {name: Second, type: massed infantry, at: [24, 30], facing: S}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a, Second: a}, declarations: {Attacker: charge Defender, Second: charge}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [1, 1, 1, 1], Second: [1, 1, 1, 1], Defender: [1, 1, 1, 1]}
  tie: {Attacker: 3, Defender: 3}
expect:
  units:
    Defender: {status: [disordered]}
    Attacker: {status: [not disordered]}
    Second: {status: [not disordered]}
