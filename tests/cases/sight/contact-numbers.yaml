case: Contacts are numbered in the order that the player first saw them
scenario:
  format: 1
  name: Contact numbers
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[2, 30], [18, 30], [18, 44], [2, 44]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [10, 31], facing: S}
        - {name: Guards, type: infantry, at: [36, 40], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 10], facing: N}
red: South
sheets:
  north:
    checkoff: {Hussars: b}
    declarations:
      Hussars: advance
  south: {}
expect:
  told:
    south:
      - 'E1: infantry'
      - 'E2: cavalry'
