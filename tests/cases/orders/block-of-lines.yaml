case: A `|` block has one line a row, with a colon or a comma after the condition
scenario:
  format: 1
  name: Block of lines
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
      Hussars: |
        if at (10, 18): face E
        if in column, advance
        form column
expect:
  declared:
    a: {Hussars: form column}
    b: {Hussars: advance}
    c: {Hussars: face}
  units:
    Hussars: {at: [10, 18], facing: E}
