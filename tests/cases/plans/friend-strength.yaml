case: A condition asks about a friend's strength
scenario:
  format: 1
  name: Friend strength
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
        - {name: Guards, type: infantry, at: [11, 21], strength: 399}
        - {name: Rifles, type: infantry, at: [22, 21], strength: 400}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a, 2nd Foot: a}
    declarations:
      1st Foot:
        - if Guards strength below 400: advance 1
        - hold
      2nd Foot:
        - if Rifles strength below 400: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance, 2nd Foot: hold}
