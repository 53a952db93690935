case: A routing unit cannot rally within 6 inches of the enemy
scenario:
  format: 1
  name: No rally near the enemy
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [10, 25], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 20], facing: S, morale: 100, status: [routing]}
red: South
sheets:
  north: {}
  south: {}
expect:
  units:
    Foot: {at: [10, 14], status: [routing]}
