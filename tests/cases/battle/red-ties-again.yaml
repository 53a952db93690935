case: A tie for Red is rolled again
scenario:
  format: 1
  name: Red ties again
  rules: napoleonic
  table: {width: 48, depth: 48}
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
dice:
  red: {North: [4, 4, 6], South: [4, 4, 1]}
expect:
  red: North
