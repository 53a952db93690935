case: An exhausted unit cannot charge
scenario:
  format: 1
  name: Exhaustion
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
        - {name: Attacker, type: massed infantry, at: [24, 14], status: [exhausted]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: [charge, hold]}}
expect:
  declared: {a: {Attacker: hold}}
  units:
    Attacker: {at: [24, 14]}
