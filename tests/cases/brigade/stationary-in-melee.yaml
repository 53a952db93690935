case: A stationary defender fights with its stationary dice
scenario:
  format: 1
  name: Stationary
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], status: [stationary], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: massed infantry, at: [24, 14], strength: 9}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [1, 1, 1, 1], Defender: [6, 6, 6, 6, 6, 6]}
expect:
  told: {north: ['6d6, needing']}
  units:
    Attacker: {strength: 3}
