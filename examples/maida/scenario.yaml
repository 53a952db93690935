# Maida, 4 July 1806. The battalions and their brigades are from the published accounts. The map, the distances and the
# places at which they start are adapted for play.
format: 1
name: Maida
about: >
  Stuart has landed in Calabria with five thousand men and no cavalry. Reynier could wait on his heights, but has come
  down to the plain. Both armies advance in echelon, with their best troops leading along the Lamato. The British stand
  two deep, and the French three.
rules: battalion
start: 1806-07-04 08:30
turns: 24
table: {width: 72, depth: 60}

terrain:
  - {name: Lamato, kind: stream, line: [[0, 3], [22, 4], [44, 2], [60, 5], [72, 3]]}
  - {name: The thickets, kind: woods, area: [[22, 4.5], [44, 2.5], [46, 6.5], [24, 8]]}
  - {name: The myrtle scrub, kind: rough, area: [[24, 53], [42, 52], [44, 60], [22, 60]]}
  - {name: San Pietro heights, kind: hill, area: [[66, 10], [72, 8], [72, 44], [67, 42]]}
  - {name: Maida road, kind: road, line: [[0, 32], [30, 29], [60, 27], [72, 27]]}
  - {name: The beach, kind: entry, at: [0, 32]}
  - {name: The north shore, kind: entry, at: [0, 52]}
  - {name: Maida, kind: entry, at: [72, 27]}

objectives:
  - {name: The plain, at: [24, 28], points: 2, held by: British}

sides:
  - name: British
    briefing: >
      Your muskets reach 15", and most of theirs only 10", but you have two ranks to their three. Win the firefight
      before they close. Each turn in which you lose more than they do costs you an hour of your clock. Ross is landing
      with the 20th, and will come up on your left.
    players: [{name: stuart}]
    commands:
      - {name: Army}
      - {name: Kempt's Brigade, under: Army}
      - {name: Acland's Brigade, under: Army}
      - {name: Cole's Brigade, under: Army}
      - {name: Oswald's Brigade, under: Army}
    units:
      - {name: Stuart, type: commander, command: Army, at: [15, 30], facing: E}
      - {name: Kempt, type: commander, command: Kempt's Brigade, at: [22.2, 13], facing: E}
      - {name: Acland, type: commander, command: Acland's Brigade, at: [19.2, 26], facing: E}
      - {name: Cole, type: commander, command: Cole's Brigade, at: [16.2, 41], facing: E}
      - {name: Light Battalion, type: infantry, command: Kempt's Brigade, at: [24, 13], facing: E, nation: British}
      - {name: Corsican Rangers, type: infantry, command: Kempt's Brigade, at: [24, 17.75], facing: E, nation: British, stands: 2}
      - {name: 78th Highlanders, type: infantry, command: Acland's Brigade, at: [21, 24], facing: E, nation: British}
      - {name: 81st Foot, type: infantry, command: Acland's Brigade, at: [21, 30.25], facing: E, nation: British}
      - {name: Grenadier Battalion, type: infantry, command: Cole's Brigade, at: [18, 38], facing: E, nation: British}
      - {name: 27th Foot, type: infantry, command: Cole's Brigade, at: [18, 44.25], facing: E, nation: British}
      - {name: 58th Foot, type: infantry, command: Oswald's Brigade, at: [12, 25], facing: E, nation: British}
      - {name: Watteville's, type: infantry, command: Oswald's Brigade, at: [12, 31.25], facing: E, nation: Swiss, stands: 2}
      - {name: Field Guns, type: artillery, command: Acland's Brigade, at: [21, 34.25], facing: E}
      - {name: 20th Foot, type: infantry, command: Cole's Brigade, nation: British, formation: line, enters: {turn: 3, at: The north shore}}

  - name: French
    briefing: >
      Cross the last five inches quickly, and go in with the bayonet: hand to hand you have three ranks to their two.
      A battalion that touches another of its regiment from behind takes its losses for it. The British have no horse,
      and must form square to meet yours.
    players: [{name: reynier}]
    commands:
      - {name: Army}
      - {name: Compère's Brigade, under: Army}
      - {name: Peyri's Brigade, under: Army}
      - {name: Digonet's Brigade, under: Army}
      - {name: Cavalry, under: Army}
    units:
      - {name: Reynier, type: commander, command: Army, at: [60, 30], facing: W}
      - {name: Compère, type: commander, command: Compère's Brigade, at: [49.8, 17], facing: W}
      - {name: Peyri, type: commander, command: Peyri's Brigade, at: [53.8, 33], facing: W}
      - {name: Digonet, type: commander, command: Digonet's Brigade, at: [56.8, 46], facing: W}
      - {name: 1st Bn 1er Léger, type: infantry, command: Compère's Brigade, at: [48, 12], facing: W, nation: French}
      - {name: 2nd Bn 1er Léger, type: infantry, command: Compère's Brigade, at: [48, 18.25], facing: W, nation: French}
      - {name: 1st Bn 42e Ligne, type: infantry, command: Compère's Brigade, at: [48, 24.5], facing: W, nation: French, stands: 3}
      - {name: 2nd Bn 42e Ligne, type: infantry, command: Compère's Brigade, at: [53, 21], facing: W, nation: French, stands: 3}
      - {name: 1st Bn Poles, type: infantry, command: Peyri's Brigade, at: [52, 30.5], facing: W, nation: Polish, stands: 3}
      - {name: 2nd Bn Poles, type: infantry, command: Peyri's Brigade, at: [57, 33], facing: W, nation: Polish, stands: 3}
      - {name: Swiss, type: infantry, command: Peyri's Brigade, at: [52, 36], facing: W, nation: Swiss}
      - {name: 1st Bn 23e Léger, type: infantry, command: Digonet's Brigade, at: [55, 42.5], facing: W, nation: French}
      - {name: 2nd Bn 23e Léger, type: infantry, command: Digonet's Brigade, at: [55, 48.75], facing: W, nation: French}
      - {name: 9e Chasseurs, type: cavalry, command: Cavalry, at: [59, 55], facing: W, nation: French, stands: 3}
      - {name: Horse Guns, type: horse artillery, command: Cavalry, at: [55, 53.5], facing: W, nation: French}
