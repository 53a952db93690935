case: An enemy that leaves the table behind a hill has only passed out of sight
scenario:
  format: 1
  name: Fate out of sight
  rules: napoleonic
  table: {width: 48, depth: 36}
  terrain:
    - {name: Ridge, kind: hill, area: [[25, 26], [48, 26], [48, 29], [25, 29]]}
    - {name: Gate, kind: entry, at: [29, 36]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 4]}
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [24.5, 33], facing: NE}
        - {name: Watch, type: infantry, at: [40, 33]}
sheets:
  north: {checkoff: {Hussars: a}, declarations: {Hussars: exit by Gate}}
expect:
  units: {Hussars: {presence: exited}}
  contacts: {south: {Hussars: last seen}}
  not told: {south: [marches off]}
