case: We do not hold a place where the enemy is seen too
scenario:
  format: 1
  name: We hold contested
  rules: napoleonic
  table: {width: 48, depth: 48}
  fog: table
  terrain:
    - {name: Farm, kind: village, area: [[8, 18], [14, 18], [14, 24], [8, 24]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Ligne, type: infantry, at: [11, 23], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: 1st Foot, type: infantry, at: [4, 4]}
        - {name: Guards, type: infantry, at: [11, 19]}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a}
    declarations:
      1st Foot:
        - if we hold Farm: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: hold}
