case: Units that join a command later get places behind the rest
scenario:
  format: 1
  name: Late reinforcements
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
        - {name: Foot, type: infantry, at: [24, 8], command: Brigade, formation: column}
        - {name: Guards, type: infantry, command: Brigade, enters: {turn: 2, at: South gate}}
        - {name: Rifles, type: infantry, command: Brigade, enters: {turn: 3, at: South gate}}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: a}
    declarations:
      Brigade: follow High road to (24, 14)
expect:
  units:
    Foot: {at: [24, 14]}
then:
  # Turn 2
  - red: South
  # Turn 3
  - red: South
  # Turn 4
  - red: South
    expect:
      units:
        Foot: {at: [24, 14]}
        Guards: {at: [24, 12]}
        Rifles: {at: [24, 10]}
