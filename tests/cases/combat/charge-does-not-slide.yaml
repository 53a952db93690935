# B is 7.9" from T. The first free place on the front, and the flank, are both more than 8" from it.
case: A charger whose place is taken stops short, if no other place is within its reach
scenario:
  format: 1
  name: Charge does not slide
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: A, type: infantry, at: [24, 28], strength: 1200}
        - {name: B, type: infantry, at: [24, 22.1], strength: 600}
    - name: North
      players: [{name: north}]
      units:
        - {name: T, type: infantry, at: [24, 30], facing: S, strength: 2400, morale: 100}
sheets:
  south: {checkoff: {A: c, B: c}, declarations: {A: charge, B: charge}}
expect:
  units:
    B: {at: [24, 28.1], strength: 600, status: [not in melee]}
