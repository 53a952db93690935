# A small battle with march blocks, couriers and three players, on which the fuzzer tries its inputs.
format: 1
name: The bridge
rules: brigade
fog: command
couriers: {pace: 24, held: yes}
turns: 6
start: 1815-06-16 14:00
table: {width: 48, depth: 36}
terrain:
  - {name: Road, kind: road, line: [[24, 0], [24, 36]]}
  - {name: Dyle, kind: river, line: [[0, 18], [48, 18]]}
  - {kind: bridge, line: [[24, 17], [24, 19]]}
  - {name: South, kind: entry, at: [24, 0]}
objectives:
  - {name: Bridge, at: [24, 22], points: 3, held by: Prussians}
sides:
  - name: French
    players: [{name: ney}, {name: foy, commands: [Van]}]
    commands: [{name: Van}]
    units:
      - {name: Ney, type: commander, at: [10, 4]}
      - {name: Guard, type: massed infantry, command: Van}
      - {name: Horse, type: formed cavalry, enters: {turn: 4, at: South}}
    serials:
      - {name: Serial A, units: [Guard], blocks: 4, at: [24, 8], facing: N}
  - name: Prussians
    players: [{name: zieten}]
    units:
      - {name: Landwehr, type: linear infantry, at: [40, 34], facing: S}
