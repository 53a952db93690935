case: Each player of a split side has a clock that falls only by the losses that he knows of
scenario:
  format: 1
  name: Own clock
  rules: battalion
  fog: command
  table: {width: 200, depth: 48}
  sides:
    - name: South
      players: [{name: west}, {name: east, commands: [Wing]}]
      commands: [{name: Wing}]
      units:
        - {name: A, type: infantry, at: [10, 5]}
        - {name: B, type: infantry, command: Wing, at: [180, 20], stands: 2}
    - name: North
      players: [{name: north}]
      units:
        - {name: T, type: infantry, at: [180, 22], facing: S, stands: 6}
sheets:
  north: {checkoff: {T: a}, declarations: {T: fire}}
  east: {checkoff: {B: a}, declarations: {B: hold fire}}
expect:
  armies: {South: {clock: 8}}
  told:
    west: ['South, as far as you know: the morale clock stands at 9']
    east: ['South, as far as you know: the morale clock stands at 8']
