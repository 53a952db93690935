# A small map campaign, on which the fuzzer tries its inputs. Its two main forces are half a day's march apart.
format: 1
name: Across the Sambre
rules: napoleonic
fog: command
fights: table
start: 15 June 1815
days: 4
map:
  places:
    - {name: Beaumont, at: [0, 0], kind: town, depot: French}
    - {name: Thuin, at: [5, 7]}
    - {name: Charleroi, at: [9, 12], kind: town, points: 3, held by: Allies}
    - {name: Ligny, at: [17, 17]}
    - {name: Genappe, at: [9, 23], depot: Allies}
  roads:
    - {name: Brussels road, kind: highway, through: [Beaumont, Thuin, Charleroi, Genappe]}
    - {through: [Charleroi, Ligny, Genappe]}
  rivers:
    - {name: Sambre, through: [[20, 13], Charleroi, [-2, 12]]}
sides:
  - name: French
    players: [{name: ney}, {name: foy, commands: [Rear]}]
    commands: [{name: II Corps, at: Thuin}, {name: Lancers, under: II Corps}, {name: Rear, at: Beaumont}]
    units:
      - {name: 1er Ligne, type: infantry, command: II Corps, strength: 1200}
      - {name: 1st Battery, type: artillery, command: II Corps}
      - {name: 5e Lanciers, type: lancers, command: Lancers}
      - {name: 2e Ligne, type: infantry, command: Rear}
  - name: Allies
    players: [{name: picton}]
    commands: [{name: Reserve, at: Charleroi}]
    units:
      - {name: Picton, type: commander, command: Reserve}
      - {name: 42nd Foot, type: infantry, command: Reserve, strength: 800}
      - {name: 92nd Foot, type: infantry, command: Reserve, strength: 800}
