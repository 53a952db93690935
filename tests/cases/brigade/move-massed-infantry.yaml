case: The move of massed infantry is 16 inches in each of 1 phase
scenario:
  format: 1
  name: Move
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
        - {name: Unit, type: massed infantry, at: [24, 10]}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Unit: all}, declarations: {Unit: advance}}
expect:
  units:
    Unit: {at: [24, 26]}
