case: A command has the men of all its units
scenario:
  format: 1
  name: Command strength
  rules: napoleonic
  table: {width: 48, depth: 48}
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
        - if Brigade strength below 1801: advance 1
        - hold
      2nd Foot:
        - if Brigade strength below 1800: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance, 2nd Foot: hold}
