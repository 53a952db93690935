case: A command has the status of most of its units
scenario:
  format: 1
  name: Command status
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
        - {name: Guards, type: infantry, at: [5, 21], command: Brigade, status: [down]}
        - {name: Rifles, type: infantry, at: [11, 21], command: Brigade, status: [disordered]}
        - {name: Militia, type: infantry, at: [17, 21], command: Brigade, status: [disordered]}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a, 2nd Foot: a}
    declarations:
      1st Foot:
        - if Brigade is disordered: advance 1
        - hold
      2nd Foot:
        - if Brigade is down: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance, 2nd Foot: hold}
