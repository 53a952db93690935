case: A courier goes round by the bridge
scenario:
  format: 1
  name: The wings
  rules: napoleonic
  fog: command
  table: {width: 120, depth: 100}
  terrain:
    - {kind: river, line: [[18, 0], [18, 100]]}
    - {kind: bridge, line: [[17, 20], [19, 20]]}
  sides:
    - name: French
      players: [{name: napoleon}, {name: ney, commands: [Left Wing]}]
      commands: [{name: Left Wing}]
      units:
        - {name: Napoleon, type: commander, at: [10, 10]}
        - {name: Guard, type: infantry, at: [6, 6]}
        - {name: Ney, type: commander, command: Left Wing, at: [26, 10]}
        - {name: Lancers, type: light cavalry, command: Left Wing, at: [30, 6]}
    - name: Allies
      players: [{name: picton}]
      units:
        - {name: Picket, type: infantry, at: [100, 90], facing: S}
sheets:
  napoleon:
    messages: [{to: ney, text: March on Ligny}]
  picton: {checkoff: {Picket: none}}
expect:
  not told:
    ney: [March on Ligny]
then:
  - expect:
      told:
        ney: [March on Ligny]
