case: "`not` binds before `and`, and `and` before `or`"
scenario:
  format: 1
  name: Not and or
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [6, 10], facing: N}
        - {name: Rifles, type: infantry, at: [14, 10], facing: N}
        - {name: Militia, type: infantry, at: [22, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Rifles: a, Militia: a}
    declarations:
      Foot:
        - if in line or in column and disordered: lie down
        - hold
      Rifles:
        - if not in line and disordered: lie down
        - hold
      Militia:
        - if disordered and in column or not in square: lie down
        - hold
expect:
  declared:
    a: {Foot: lie down, Rifles: hold, Militia: lie down}
