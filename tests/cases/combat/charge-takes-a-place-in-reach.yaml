case: A charger whose place is taken goes to another that is within its reach
scenario:
  format: 1
  name: Charge takes a place in reach
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: A, type: infantry, at: [21, 28], strength: 1200}
        - {name: B, type: infantry, at: [23, 25], strength: 600}
    - name: North
      players: [{name: north}]
      units:
        - {name: T, type: infantry, at: [24, 30], facing: S, strength: 2400, morale: 100}
sheets:
  south: {checkoff: {A: c, B: c}, declarations: {A: charge, B: charge}}
expect:
  told:
    south: [B charges home against E1]
