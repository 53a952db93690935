case: A condition asks whether a friend is at a place
scenario:
  format: 1
  name: Friend at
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
      units:
        - {name: 1st Foot, type: infantry, at: [4, 4]}
        - {name: 2nd Foot, type: infantry, at: [9, 4]}
        - {name: 3rd Foot, type: infantry, at: [14, 4]}
        - {name: Guards, type: infantry, at: [11, 21]}
        - {name: Rifles, type: infantry, at: [22, 21]}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a, 2nd Foot: a, 3rd Foot: a}
    declarations:
      1st Foot:
        - if Guards at Farm: advance 1
        - hold
      2nd Foot:
        - if Rifles at Farm: advance 1
        - hold
      3rd Foot:
        - if Rifles not at Farm: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance, 2nd Foot: hold, 3rd Foot: advance}
