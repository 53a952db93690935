case: Arrivals at an entry that the enemy holds come on beside him, along the edge
scenario:
  format: 1
  name: Entry held
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Gate, kind: entry, at: [24, 0]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Late, type: infantry, enters: {turn: 1, at: Gate}}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 0.5], facing: S}
expect:
  units: {Late: {at: [21, 1.5]}}
