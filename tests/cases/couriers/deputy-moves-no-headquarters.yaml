# The courier has 30" to ride, at 18" a turn.
case: Naming a deputy does not move a headquarters, so no courier arrives the sooner
scenario:
  format: 1
  name: Deputy moves no headquarters
  rules: napoleonic
  fog: command
  table: {width: 96, depth: 48}
  terrain:
    - {kind: woods, area: [[40, 0], [52, 0], [52, 48], [40, 48]]}
  sides:
    - name: South
      players: [{name: south}, {name: wing, commands: [Wing]}]
      commands: [{name: Wing}]
      units:
        - {name: Chief, type: commander, at: [30, 6]}
        - {name: Line, type: infantry, command: Wing, at: [60, 10]}
    - name: North
      players: [{name: north}]
      units:
        - {name: Watch, type: infantry, at: [90, 46], facing: S}
sheets:
  south: {messages: [{wing: Come back}]}
  wing: {until: 3, deputy: south}
expect:
  not told: {wing: [Come back]}
then:
  - sheets:
      wing: {until: 3, deputy: south}
    expect:
      told: {wing: [Come back]}
