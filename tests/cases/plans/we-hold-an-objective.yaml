case: "`we hold` an objective as the report shows it"
scenario:
  format: 1
  name: We hold an objective
  rules: napoleonic
  table: {width: 48, depth: 48}
  objectives:
    - {name: Cross, at: [10, 30], held by: South}
    - {name: Tower, at: [30, 30], held by: North}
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
        - {name: 4th Foot, type: infantry, at: [19, 4]}
red: South
sheets:
  north: {}
  south:
    checkoff: {1st Foot: a, 2nd Foot: a, 3rd Foot: a, 4th Foot: a}
    declarations:
      1st Foot:
        - if we hold Cross: advance 1
        - hold
      2nd Foot:
        - if we hold Tower: advance 1
        - hold
      3rd Foot:
        - if we do not hold Tower: advance 1
        - hold
      4th Foot:
        - if we do not hold Cross: advance 1
        - hold
expect:
  declared:
    a: {1st Foot: advance, 2nd Foot: hold, 3rd Foot: advance, 4th Foot: hold}
