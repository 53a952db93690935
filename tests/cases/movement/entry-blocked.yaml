case: Arrivals wait while the enemy holds the only ground at their entry
scenario:
  format: 1
  name: Entry blocked
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Gate, kind: entry, at: [24, 0]}
    - {kind: water, area: [[0, 0], [22, 0], [22, 8], [0, 8]]}
    - {kind: water, area: [[26, 0], [48, 0], [48, 8], [26, 8]]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Late, type: infantry, enters: {turn: 1, at: Gate}}
        - {name: Reserve, type: infantry, at: [40, 30], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 0.5], facing: S}
sheets:
  north: {checkoff: {Guards: all}, declarations: {Guards: 'move to (24, 14)'}}
expect:
  units: {Late: {presence: awaited}}
  told: {south: ['Late has reached Gate, but has no room to come on, and waits.']}
then:
  - expect:
      units: {Late: {presence: on table, at: [24, 1.5]}}
