case: Forming column ends stationary
scenario:
  format: 1
  name: Stationary
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: linear infantry, at: [68, 70], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Unit, type: linear infantry, at: [24, 10], status: [stationary]}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Unit: a}, declarations: {Unit: form column}}
expect:
  units:
    Unit: {status: [not stationary]}
