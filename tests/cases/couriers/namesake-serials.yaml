case: Allies who cannot see each other may give their serials one name, until one changes hands
scenario:
  format: 1
  name: Namesake serials
  rules: brigade
  fog: command
  table: {width: 200, depth: 48}
  terrain:
    - {name: West, kind: entry, at: [5, 0]}
    - {name: East, kind: entry, at: [195, 0]}
  sides:
    - name: South
      players: [{name: west}, {name: east, commands: [Wing]}]
      commands: [{name: Wing}]
      set up: {entries: [{at: West, turn: 1}, {at: East, turn: 1}]}
      units:
        - {name: A, type: linear infantry}
        - {name: B, type: linear infantry, command: Wing}
    - name: North
      players: [{name: north}]
      units:
        - {name: Watch, type: linear infantry, at: [100, 46], facing: S}
sheets:
  west: {serials: [{name: Van, units: [A], enters: {turn: 1, at: West}}]}
  east: {serials: [{name: Van, units: [B], enters: {turn: 1, at: East}}]}
expect:
  not told: {west: [Van 2], east: [Van 2]}
then:
  - sheets:
      west: {declarations: {Van: 'move to (5, 10)'}}
      east: {until: 2, deputy: west, declarations: {Van: 'move to (195, 40)'}}
    expect:
      units: {Van block 1 (west): {at: [5, 10]}}
      told: {west: ["east's Van is now called Van 2"]}
  - expect:
      units: {Van block 1 (west): {at: [5, 10]}, Van block 1 (east): {at: [195, 40]}}
