case: Phases inside braces are not split at their comma
scenario:
  format: 1
  name: Trap comma in phases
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
        - {name: Hussars, type: light cavalry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Hussars: a, c}
    declarations: {Hussars: advance}
expect:
  declared:
    b: {Hussars: none}
    c: {Hussars: advance}
  units:
    Hussars: {at: [10, 22]}
