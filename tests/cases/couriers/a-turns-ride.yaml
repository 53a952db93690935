case: A courier rides 18 inches in a turn
scenario:
  format: 1
  name: The wings
  rules: napoleonic
  fog: command
  table: {width: 120, depth: 100}
  sides:
    - name: French
      players: [{name: napoleon}, {name: ney, commands: [Left Wing]}]
      commands: [{name: Left Wing}]
      units:
        - {name: Napoleon, type: commander, at: [10, 10]}
        - {name: Guard, type: infantry, at: [6, 6]}
        - {name: Ney, type: commander, command: Left Wing, at: [28, 10]}
        - {name: Lancers, type: light cavalry, command: Left Wing, at: [32, 6]}
    - name: Allies
      players: [{name: picton}]
      units:
        - {name: Picket, type: infantry, at: [100, 90], facing: S}
sheets:
  napoleon:
    messages: [{to: ney, text: March on Ligny}]
  picton: {checkoff: {Picket: none}}
expect:
  told:
    ney: [March on Ligny]
