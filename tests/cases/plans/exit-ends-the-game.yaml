case: The game ends when a side has left the table
scenario:
  format: 1
  name: Exit ends the game
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: High road, kind: road, line: [[24, 0], [24, 48]]}
    - {name: South gate, kind: entry, at: [24, 0]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, at: [24, 8], command: Brigade, formation: column, facing: S}
        - {name: Guards, type: infantry, at: [24, 16], command: Brigade, formation: column, facing: S}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: a}
    declarations:
      Brigade: exit by South gate
expect:
  units:
    Foot: {presence: exited}
    Guards: {at: [24, 5]}
  result: none
then:
  # Turn 2
  - red: South
    expect:
      units:
        Guards: {presence: exited}
      result: draw
