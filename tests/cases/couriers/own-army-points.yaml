case: Each player of a split side counts the army points that he knows of, and only his own troops waver by them
scenario:
  format: 1
  name: Own army points
  rules: seven-years-war
  fog: command
  table: {width: 200, depth: 48}
  sides:
    - name: South
      players: [{name: west}, {name: east, commands: [Wing]}]
      commands: [{name: Wing}]
      units:
        - {name: A, type: infantry, at: [10, 5]}
        - {name: C, type: infantry, at: [30, 5]}
        - {name: D, type: infantry, at: [50, 5]}
        - {name: B, type: infantry, command: Wing, at: [180, 20], stands: 2}
        - {name: E, type: infantry, command: Wing, at: [150, 5]}
    - name: North
      players: [{name: north}]
      units:
        - {name: T, type: infantry, at: [180, 22], facing: S, stands: 6}
sheets:
  north: {checkoff: {T: a}, declarations: {T: fire}}
  east: {checkoff: {B: a}, declarations: {B: hold fire}}
dice:
  fire: {T: [6, 6, 6]}
expect:
  armies: {South: {points: 10, lost: 2, state: unaffected}}
  units: {B: {presence: destroyed}, E: {status: [wavering]}, A: {status: [not wavering]}}
  told:
    west: ['South, as far as you know: unaffected, with 0 of 6 army points lost']
    east: ['South, as far as you know: wavering, with 2 of 4 army points lost']
