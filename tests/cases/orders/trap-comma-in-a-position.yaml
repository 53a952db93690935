case: A position inside square brackets is not split at its comma
scenario:
  format: 1
  name: Trap comma in a position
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
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: [move to (13, 14)]
expect:
  units:
    Foot: {at: [13, 14]}
