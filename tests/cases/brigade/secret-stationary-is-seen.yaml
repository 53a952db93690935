case: An order can test that the enemy is stationary
scenario:
  format: 1
  name: Secret
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: linear infantry, at: [24, 35], status: [stationary], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: linear infantry, at: [24, 30]}
red: South
sheets:
  north: {checkoff: {Guards: a}, declarations: {Guards: hold fire}}
  south: {checkoff: {Foot: a}, declarations: {Foot: ['if enemy is stationary: fall back 2', hold]}}
expect:
  units:
    Foot: {at: [24, 28]}
