case: Skirmishers take 2 from the die in a tie
scenario:
  format: 1
  name: Melee
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: skirmish infantry, at: [24, 20], strength: 3, facing: S}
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
  melee: {Attacker: [6, 1, 1, 1], Defender: [6]}
  tie: {Attacker: 3, Defender: 4}
expect:
  told: {north: ['1d6, needing']}
  units:
    Attacker: {status: [not disordered]}
    Defender: {status: [disordered]}
