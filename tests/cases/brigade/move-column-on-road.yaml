case: A column gains 8 inches on a road
scenario:
  format: 1
  name: Move
  rules: brigade
  table: {width: 72, depth: 72}
  terrain: [{name: Pike, kind: road, line: [[24, 0], [24, 72]]}]
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: linear infantry, at: [68, 70], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: linear infantry, at: [24, 10], formation: column}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Foot: a}, declarations: {Foot: advance}}
expect:
  units:
    Foot: {at: [24, 30]}
