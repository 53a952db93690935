case: "`we hold` any other place if we have troops at it"
scenario:
  format: 1
  name: We hold a place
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
      units:
        - {name: 1st Foot, type: infantry, at: [4, 4]}
        - {name: 2nd Foot, type: infantry, at: [9, 4]}
        - {name: Guards, type: infantry, at: [11, 21]}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a, 2nd Foot: a}
    declarations:
      1st Foot:
        - if we hold Farm: advance 1
        - hold
      2nd Foot:
        - if we hold Mill: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance, 2nd Foot: hold}
