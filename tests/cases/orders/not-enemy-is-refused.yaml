case: "`not enemy ...` could mean two things, and is refused"
scenario:
  format: 1
  name: Not enemy is refused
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
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - if not enemy in square: fire
refused: 'no enemy in square'
