case: Units see all round, to 48 inches
scenario:
  format: 1
  name: Range
  rules: napoleonic
  table: {width: 48, depth: 120}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 108], facing: S}
        - {name: Rifles, type: infantry, at: [24, 11.4], facing: N}
        - {name: Marines, type: infantry, at: [24, 40], facing: N}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 60], facing: N}
red: South
sheets:
  north: {}
  south: {}
expect:
  contacts:
    south: {Guards: in sight, Rifles: unknown, Marines: in sight}
