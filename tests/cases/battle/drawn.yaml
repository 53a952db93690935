case: Equal points at the turn limit are a draw
scenario:
  format: 1
  name: Drawn
  rules: napoleonic
  table: {width: 48, depth: 48}
  turns: 1
  objectives:
    - {name: Mill, at: [10, 10], points: 2}
    - {name: Farm, at: [44, 44], points: 2}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south: {}
expect:
  result: draw
