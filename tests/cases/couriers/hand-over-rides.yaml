# The courier has 60" to ride, at 18" a turn.
case: A command changes hands only when the courier has ridden there and back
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
        - {name: Ney, type: commander, command: Left Wing, at: [40, 10]}
        - {name: Lancers, type: light cavalry, command: Left Wing, at: [44, 6]}
    - name: Allies
      players: [{name: picton}]
      units:
        - {name: Picket, type: infantry, at: [100, 90], facing: S}
sheets:
  napoleon:
    hand over: {Left Wing: napoleon}
expect:
  not told:
    napoleon: [You now give orders]
then:
  - expect:
      not told:
        napoleon: [You now give orders]
      told:
        ney: [I am taking command of Left Wing]
  - expect:
      not told:
        napoleon: [You now give orders]
  - expect:
      told:
        napoleon: [You now give orders to Ney and Lancers]
