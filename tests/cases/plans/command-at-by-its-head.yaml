case: A command on the march is at a place when its head is
scenario:
  format: 1
  name: Command at by its head
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Farm, kind: village, area: [[8, 18], [14, 18], [14, 24], [8, 24]]}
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
        - {name: Guards, type: infantry, at: [11, 20], command: Brigade, formation: column}
        - {name: Rifles, type: infantry, at: [11, 14], command: Brigade, formation: column}
        - {name: Militia, type: infantry, at: [11, 10], command: Brigade, formation: column}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a}
    declarations:
      1st Foot:
        - if Brigade at Farm: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance}
