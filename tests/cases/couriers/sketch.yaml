case: A sketch puts all that its sender knew on the map, as last seen
scenario:
  format: 1
  name: The wings
  rules: napoleonic
  fog: command
  couriers: {pace: 60}
  table: {width: 120, depth: 100}
  sides:
    - name: French
      players: [{name: napoleon}, {name: ney, commands: [Left Wing]}]
      commands: [{name: Left Wing}]
      units:
        - {name: Napoleon, type: commander, at: [10, 10]}
        - {name: Guard, type: infantry, at: [6, 6]}
        - {name: Ney, type: commander, command: Left Wing, at: [70, 10]}
        - {name: Lancers, type: light cavalry, command: Left Wing, at: [74, 6]}
    - name: Allies
      players: [{name: picton}]
      units:
        - {name: Picket, type: infantry, at: [80, 40], facing: S}
sheets:
  ney:
    messages: [{to: napoleon, sketch: yes}]
expect:
  contacts:
    napoleon: {Picket: last seen}
  told:
    napoleon: [Lancers, last seen on turn 0]
