case: "`enemy is disordered or routing` could mean two things, and is refused"
scenario:
  format: 1
  name: Half a condition is refused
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
        - {name: Foot, type: infantry, at: [10, 10]}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - if enemy is disordered or routing: charge
refused: 'enemy is routing'
