format: 1
name: The outpost
about: >
  A skirmish at dawn, with six figures a side. A picket is billeted in a farm by a river, and a patrol has come
  to take the bridge from it. Each turn has four phases: an expert acts in all four, an average man in three,
  and a recruit in two.
rules: skirmish
fog: sight
turns: 10
start: 1810-07-24 05:00
table: {width: 36, depth: 36}
terrain:
  - {name: River, kind: river, line: [[0, 25], [6, 23.5], [12, 23], [18, 24], [24, 25.5], [30, 25], [36, 23]]}
  - {name: Cart track, kind: road, line: [[16, 0], [17, 9], [18, 18], [18, 28], [20, 36]]}
  - {name: Old bridge, kind: bridge, line: [[18, 22.5], [18, 25.5]]}
  - {name: Farm, kind: village, area: [[21, 18.5], [24.6, 18.2], [25, 21.6], [21.2, 22]]}
  - {name: Yard wall, kind: wall, line: [[19.5, 16.4], [27, 16], [27.4, 21]]}
  - {name: Orchard wall, kind: wall, line: [[10, 19], [16, 18]]}
  - {name: Field wall, kind: wall, line: [[19, 9.6], [26, 9]]}
  - {name: Olive grove, kind: woods, area: [[5, 8], [9, 6], [13, 8], [13.6, 11.6], [10, 13], [6, 12]]}
  - {name: Rocks, kind: rough, area: [[29, 9], [33, 8], [35, 12], [32, 15], [29, 13]]}
objectives:
  - {name: Bridgehead, at: [18, 22], points: 4, held by: Picket}
sides:
  - name: Patrol
    briefing: Take the near end of the bridge within ten minutes. Only a sentry or two should be awake.
    players: [{name: patrol}]
    commands: [{name: Left File}, {name: Right File}]
    units:
      - {name: Sergeant, type: expert, command: Right File, at: [20, 2], facing: N}
      - {name: Grenadier, type: average, command: Right File, at: [22, 2], facing: N}
      - {name: Conscript, type: recruit, command: Right File, at: [24, 2], facing: N}
      - {name: Scout, type: expert, command: Left File, at: [12, 4], facing: N}
      - {name: Voltigeur, type: average, command: Left File, at: [10, 3], facing: N}
      - {name: Fusilier, type: average, command: Left File, at: [8, 3], facing: N}
  - name: Picket
    briefing: Keep the bridge for ten minutes, until the company stands to. Two of your men are on the far bank.
    players: [{name: picket}]
    commands: [{name: Guard}, {name: Relief}]
    units:
      - {name: Corporal, type: expert, command: Guard, at: [23, 19], facing: S}
      - {name: Sentry, type: average, command: Guard, at: [21, 16.6], facing: S}
      - {name: Old Soldier, type: average, command: Guard, at: [14, 18.7], facing: S}
      - {name: Cook, type: recruit, command: Guard, at: [23, 21], facing: S}
      - {name: Forager, type: average, command: Relief, at: [17, 29], facing: S}
      - {name: Bugler, type: recruit, command: Relief, at: [20, 30], facing: S}
