case: The players of a side share what any of its units sees, and each orders his own
scenario:
  format: 1
  name: Allies share sight
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[0, 20], [24, 20], [24, 26], [0, 26]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [30, 36], facing: S}
    - name: South
      players: [{name: west, commands: [Left Wing]}, {name: east, commands: [Right Wing]}]
      commands: [{name: Left Wing}, {name: Right Wing}]
      units:
        - {name: Foot, type: infantry, at: [6, 10], facing: N, command: Left Wing}
        - {name: Militia, type: infantry, at: [36, 10], facing: N, command: Right Wing}
red: South
sheets:
  north: {}
  west:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - if enemy in sight: advance 2
  east:
    checkoff: {Militia: a}
    declarations:
      Militia: advance 3
expect:
  contacts:
    west: {Guards: in sight}
    east: {Guards: in sight}
  units:
    Foot: {at: [6, 12]}
    Militia: {at: [36, 13]}
