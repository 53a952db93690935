case: The move of commander is 8 inches in each of 3 phases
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
        - {name: Unit, type: commander, at: [24, 10]}
        - {name: Reserve, type: linear infantry, at: [5, 5]}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Unit: all, Reserve: a}, declarations: {Unit: advance, Reserve: hold fire}}
expect:
  units:
    Unit: {at: [24, 34]}
