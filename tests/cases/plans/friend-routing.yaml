case: A condition asks whether a friend is routing
scenario:
  format: 1
  name: Friend routing
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: 1st Foot, type: infantry, at: [4, 4]}
        - {name: 2nd Foot, type: infantry, at: [9, 4]}
        - {name: 3rd Foot, type: infantry, at: [14, 4]}
        - {name: Guards, type: infantry, at: [11, 21], status: [routing]}
        - {name: Rifles, type: infantry, at: [22, 21]}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a, 2nd Foot: a, 3rd Foot: a}
    declarations:
      1st Foot:
        - if Guards is routing: advance 1
        - hold
      2nd Foot:
        - if Rifles is routing: advance 1
        - hold
      3rd Foot:
        - if Rifles is not routing: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance, 2nd Foot: hold, 3rd Foot: advance}
