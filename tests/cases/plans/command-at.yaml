case: A command is at a place when its middle is
scenario:
  format: 1
  name: Command at
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Farm, kind: village, area: [[8, 18], [14, 18], [14, 24], [8, 24]]}
    - {name: Mill, kind: village, area: [[28, 18], [34, 18], [34, 24], [28, 24]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: 1st Foot, type: infantry, at: [4, 4]}
        - {name: 2nd Foot, type: infantry, at: [9, 4]}
        - {name: Guards, type: infantry, at: [5, 21], command: Brigade}
        - {name: Rifles, type: infantry, at: [11, 21], command: Brigade}
        - {name: Militia, type: infantry, at: [17, 21], command: Brigade}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a, 2nd Foot: a}
    declarations:
      1st Foot:
        - if Brigade at Farm: advance 1
        - hold
      2nd Foot:
        - if Brigade at Mill: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance, 2nd Foot: hold}
