case: "`move to` takes up its facing on arrival, and is struck out once there"
scenario:
  format: 1
  name: Move to facing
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
    checkoff: {Hussars: a b c}
    declarations:
      Hussars:
        - move to (16, 18) facing W
        - hold
expect:
  declared:
    b: {Hussars: move to}
    c: {Hussars: hold}
  units:
    Hussars: {at: [16, 18], facing: W}
