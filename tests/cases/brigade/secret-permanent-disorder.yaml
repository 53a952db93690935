case: The enemy sees disorder, but not that it is permanent
scenario:
  format: 1
  name: Secret
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: linear infantry, at: [24, 35], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: linear infantry, at: [24, 30], status: [permanently disordered]}
red: South
sheets:
  north: {checkoff: {Guards: a}, declarations: {Guards: hold fire}}
  south: {checkoff: {Foot: a}, declarations: {Foot: hold fire}}
expect:
  told: {south: [permanently disordered], north: [disordered]}
  not told: {north: [permanently]}
