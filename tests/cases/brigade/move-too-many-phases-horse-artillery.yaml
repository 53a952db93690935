case: One check too many for horse artillery is refused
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
        - {name: Unit, type: horse artillery, at: [24, 10]}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Unit: a b c}, declarations: {Unit: hold}}
refused: phase
