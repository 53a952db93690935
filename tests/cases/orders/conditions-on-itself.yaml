case: A condition may ask the unit's own status, formation, cover and place
scenario:
  format: 1
  name: Conditions on itself
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[22, 6], [30, 6], [30, 14], [22, 14]]}
  objectives:
    - {name: Mill, at: [38, 10], points: 1}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [6, 10], facing: N, status: [disordered]}
        - {name: Rifles, type: infantry, at: [14, 10], facing: N, formation: column}
        - {name: Militia, type: infantry, at: [26, 10], facing: N}
        - {name: Marines, type: infantry, at: [38, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Rifles: a, Militia: a, Marines: a}
    declarations:
      Foot:
        - if in cover: hold
        - if disordered: lie down
      Rifles:
        - if disordered: hold
        - if in column: lie down
      Militia:
        - if at Mill: hold
        - if in cover: lie down
      Marines:
        - if in column: hold
        - if at Mill: lie down
expect:
  declared:
    a: {Foot: lie down, Rifles: lie down, Militia: lie down, Marines: lie down}
