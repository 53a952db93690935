case: A step that is done already is skipped at no cost
scenario:
  format: 1
  name: Sequence skips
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
      Foot: form line then advance 2
expect:
  units:
    Foot: {at: [10, 12]}
