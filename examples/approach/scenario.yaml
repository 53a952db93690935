format: 1
name: The approach to Quatre Bras
about: >
  16 June 1815, from eleven in the morning. Two armies are strung out on the roads, and each wants the same crossroads.
  Nearly everyone marches on as blocks, and a long column may be a division or a single picket raising dust.
  The times and the roads are adapted for play: Ney starts earlier than he did, his enemy is nearer, and Girard, who
  fought at Ligny, is given back to him. Strengths are estimates, and the ground is a sketch at 100 yards to the inch.
rules: brigade
fog: sight
turns: 10
start: 1815-06-16 11:00
table: {width: 144, depth: 120}

terrain:
  - {name: Frasnes heights, kind: hill,
     area: [[58, 30], [63, 25], [73, 23], [85, 24], [92, 29], [89, 35], [80, 38], [69, 38], [61, 35]]}
  - {name: Namur ridge, kind: hill, area: [[77, 73], [83, 69], [91, 65], [98, 64], [100, 68], [94, 73], [86, 76], [79, 77]]}
  - {name: Baisy rise, kind: hill, area: [[54, 94], [60, 90], [72, 89], [83, 91], [87, 96], [80, 100], [66, 101], [57, 99]]}
  - {name: Bossu Wood, kind: woods,
     area: [[66, 68], [61, 69], [56, 68], [53, 64], [49, 60], [47, 55], [49, 51], [54, 51], [58, 54], [60, 59], [64, 62]]}
  - {name: Bois de l'Hutte, kind: woods, area: [[103, 26], [108, 22], [116, 23], [121, 29], [119, 37], [112, 41], [106, 38], [102, 32]]}
  - {name: Cherry Wood, kind: woods, area: [[106, 66], [110, 62], [116, 62], [120, 67], [117, 73], [110, 73]]}
  - {name: Bois de Thy, kind: woods, area: [[104, 98], [112, 93], [124, 95], [130, 103], [124, 111], [111, 109]]}
  - {name: Bois de Rêves, kind: woods, area: [[8, 34], [14, 29], [23, 31], [27, 39], [22, 47], [12, 45]]}
  - {name: Materne pond, kind: water, area: [[90, 53], [92, 51.6], [95, 51.4], [97, 52.6], [95.6, 54.4], [92, 54.6]]}
  - {name: Gemioncourt stream, kind: stream, line: [[64, 55], [69, 54], [75, 54.4], [81, 53.4], [86, 53.6], [90, 53]]}
  - {name: Brussels road, kind: road, line: [[78, 0], [76, 16], [74, 34], [73, 52], [72, 70], [71, 88], [69, 104], [68, 120]]}
  - {name: Nivelles road, kind: road, line: [[0, 86], [18, 82], [36, 77], [54, 73], [72, 70]]}
  - {name: Namur road, kind: road, line: [[144, 38], [128, 46], [112, 54], [98, 60], [84, 66], [72, 70]]}
  - {name: Pierrepont road, kind: road, line: [[36, 0], [39, 16], [45, 32], [54, 44], [63, 51], [68, 61], [72, 70]]}
  - {name: Houtain road, kind: road, line: [[24, 120], [34, 106], [45, 92], [58, 80], [72, 70]]}
  - {name: Quatre Bras, kind: village, area: [[69.5, 68.4], [72.6, 67.6], [74.6, 68.8], [74.6, 71.8], [72, 72.6], [69.5, 71.8]]}
  - {name: Gemioncourt, kind: village, area: [[74.4, 49], [78.4, 48.8], [78.6, 52.8], [74.4, 53]]}
  - {name: Pierrepont, kind: village, area: [[47, 41], [51, 40.4], [51.6, 44.4], [47.4, 45]]}
  - {name: Piraumont, kind: village, area: [[93, 43], [97, 42.4], [97.8, 46.4], [93.6, 47]]}
  - {name: Thyle, kind: village, area: [[107, 51], [110.6, 49.6], [112, 53], [108.4, 54.6]]}
  - {name: Frasnes, kind: village, area: [[73, 14], [78.6, 13.6], [79.4, 18.4], [73.4, 19]]}
  - {name: Houtain, kind: village, area: [[33, 75.4], [38, 74.2], [39, 78.6], [34, 79.8]]}
  - {name: Gosselies, kind: entry, at: [78, 0]}
  - {name: Liberchies, kind: entry, at: [36, 0]}
  - {name: Marbais, kind: entry, at: [144, 38]}
  - {name: Genappe, kind: entry, at: [68, 120]}
  - {name: Braine, kind: entry, at: [24, 120]}
  - {name: Nivelles, kind: entry, at: [0, 86]}

objectives:
  - {name: Crossroads, at: [72, 70], points: 6, held by: Allies}
  - {name: Gemioncourt farm, at: [76, 51], points: 4}
  - {name: Road to Ligny, at: [98, 60], points: 3, held by: Allies}

sides:
  - name: French
    briefing: >
      Be at the crossroads before Wellington can gather there, and cut the road by which he would join the Prussians.
      Piré and Bachelu come on from Gosselies at 11:00, with Foy an hour behind, and then Jérôme and Kellermann.
      A few lancers on the Liberchies road are made up to look like a cavalry corps. Girard is due at Marbais at noon,
      but enemy pickets have been seen there, and he may have to materialize.
    players: [{name: ney}]
    commands:
      - {name: Left Wing}
      - {name: Piré's Division, under: Left Wing}
      - {name: Bachelu's Division, under: Left Wing}
      - {name: Foy's Division, under: Left Wing}
      - {name: Jérôme's Division, under: Left Wing}
      - {name: Girard's Division, under: Left Wing}
      - {name: Reserve Cavalry, under: Left Wing}
    serials:
      - {name: Vanguard, units: [Piré's Division], blocks: 6, enters: {turn: 1, at: Gosselies}}
      - {name: Dust Cloud, units: [Red Lancers], blocks: 12, enters: {turn: 1, at: Liberchies}}
      - {name: First Column, units: [Bachelu's Division, Ney], blocks: 8, enters: {turn: 1, at: Gosselies}}
      - {name: Second Column, units: [Foy's Division], blocks: 8, enters: {turn: 2, at: Gosselies}}
      - {name: Flank Column, units: [Girard's Division], blocks: 6, enters: {turn: 2, at: Marbais}}
      - {name: Third Column, units: [Jérôme's Division], blocks: 8, enters: {turn: 3, at: Liberchies}}
      - {name: Heavy Horse, units: [Reserve Cavalry], blocks: 4, enters: {turn: 4, at: Gosselies}}
    units:
      - {name: Ney, type: commander, command: Left Wing}
      - {name: Red Lancers, type: skirmish cavalry, quality: guard, command: Left Wing, morale: 5}

      - {name: Piré, type: commander, command: Piré's Division}
      - {name: 1er Chasseurs, type: skirmish cavalry, command: Piré's Division}
      - {name: Wathiez's Lancers, type: formed cavalry, command: Piré's Division, strength: 2}
      - {name: Piré's guns, type: horse artillery, command: Piré's Division}

      - {name: Bachelu, type: commander, command: Bachelu's Division}
      - {name: Bachelu's Voltigeurs, type: skirmish infantry, command: Bachelu's Division}
      - {name: Husson, type: massed infantry, command: Bachelu's Division, strength: 5}
      - {name: Campi, type: massed infantry, command: Bachelu's Division, strength: 5}
      - {name: Bachelu's guns, type: foot artillery, command: Bachelu's Division}

      - {name: Foy, type: commander, command: Foy's Division}
      - {name: Foy's Voltigeurs, type: skirmish infantry, command: Foy's Division}
      - {name: Gauthier, type: massed infantry, command: Foy's Division, strength: 4}
      - {name: Jamin, type: massed infantry, command: Foy's Division, strength: 5}
      - {name: Foy's guns, type: foot artillery, command: Foy's Division}

      - {name: Girard, type: commander, command: Girard's Division}
      - {name: Devilliers, type: massed infantry, command: Girard's Division, strength: 4}
      - {name: Piat, type: massed infantry, command: Girard's Division, strength: 4}

      - {name: Jérôme, type: commander, command: Jérôme's Division}
      - {name: Bauduin, type: massed infantry, command: Jérôme's Division, strength: 7}
      - {name: Soye, type: massed infantry, command: Jérôme's Division, strength: 6}
      - {name: Jérôme's guns, type: foot artillery, command: Jérôme's Division}

      - {name: Kellermann, type: commander, command: Reserve Cavalry}
      - {name: Guiton's Cuirassiers, type: formed cavalry, quality: shock, command: Reserve Cavalry, strength: 2, morale: 6}

  - name: Allies
    briefing: >
      Hold the crossroads until the army is up, and keep open the Namur road to the Prussians. Perponcher is there
      already. His jagers, with some stray Prussian hussars, watch Marbais, where the French may try to come on.
      Picton marches from Genappe at noon and the Brunswickers at 13:00. Merlen is due from Nivelles at noon, Alten
      at 14:00, and the Guards from Braine at 15:00. The first column from Nivelles is one company, and a bluff.
    players: [{name: wellington}]
    commands:
      - {name: Allied Army}
      - {name: Perponcher's Division, under: Allied Army}
      - {name: Outposts, under: Allied Army}
      - {name: Picton's Division, under: Allied Army}
      - {name: Brunswick Corps, under: Allied Army}
      - {name: Alten's Division, under: Allied Army}
      - {name: Guards Division, under: Allied Army}
    serials:
      - {name: Reserve Column, units: [Picton's Division, Wellington], blocks: 8, enters: {turn: 2, at: Genappe}}
      - {name: Baggage, units: [Field Jägers], blocks: 8, enters: {turn: 1, at: Nivelles}}
      - {name: Black Column, units: [Brunswick Corps], blocks: 8, enters: {turn: 3, at: Genappe}}
      - {name: Light Horse, units: [Merlen], blocks: 4, enters: {turn: 2, at: Nivelles}}
      - {name: West Column, units: [Alten's Division], blocks: 6, enters: {turn: 4, at: Nivelles}}
      - {name: Guards Column, units: [Guards Division], blocks: 4, enters: {turn: 5, at: Braine}}
    units:
      - {name: Wellington, type: commander, command: Allied Army}
      - {name: Field Jägers, type: skirmish infantry, command: Allied Army}
      - {name: Merlen, type: skirmish cavalry, command: Allied Army, strength: 2}

      - {name: Perponcher, type: commander, command: Perponcher's Division, at: [72.5, 70], facing: S}
      - {name: Bijlandt, type: massed infantry, command: Perponcher's Division, at: [77, 66], facing: S, strength: 5, morale: 4}
      - {name: Saxe-Weimar, type: massed infantry, command: Perponcher's Division, at: [68, 68], facing: S, strength: 7, morale: 4}
      - {name: Stevenart's guns, type: foot artillery, command: Perponcher's Division, at: [73.5, 65], facing: S}

      - {name: 27th Jagers, type: skirmish infantry, command: Outposts, at: [138, 41], facing: SE}
      - {name: Silesian Hussars, type: skirmish cavalry, command: Outposts, at: [133, 47], facing: SE}

      - {name: Picton, type: commander, command: Picton's Division}
      - {name: 95th Rifles, type: skirmish infantry, command: Picton's Division, morale: 6}
      - {name: Kempt, type: linear infantry, command: Picton's Division, strength: 4, morale: 6}
      - {name: Pack, type: linear infantry, command: Picton's Division, strength: 4, morale: 6}
      - {name: Best, type: massed infantry, quality: militia, command: Picton's Division, morale: 4}
      - {name: Rogers's guns, type: foot artillery, command: Picton's Division}

      - {name: Duke of Brunswick, type: commander, command: Brunswick Corps}
      - {name: Brunswick Hussars, type: formed cavalry, command: Brunswick Corps, strength: 2}
      - {name: Buttlar, type: massed infantry, command: Brunswick Corps, morale: 4}
      - {name: Specht, type: massed infantry, command: Brunswick Corps, strength: 4, morale: 4}

      - {name: Alten, type: commander, command: Alten's Division}
      - {name: Halkett, type: linear infantry, command: Alten's Division, strength: 4}
      - {name: Kielmansegge, type: massed infantry, command: Alten's Division, strength: 6, morale: 4}
      - {name: Lloyd's guns, type: foot artillery, command: Alten's Division}

      - {name: Cooke, type: commander, command: Guards Division}
      - {name: Maitland, type: linear infantry, quality: guard, command: Guards Division, strength: 4, morale: 6}
      - {name: Byng, type: linear infantry, quality: guard, command: Guards Division, strength: 4, morale: 6}
