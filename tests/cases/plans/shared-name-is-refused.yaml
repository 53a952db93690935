case: A name that both sides use is refused in a condition
scenario:
  format: 1
  name: Shared name is refused
  rules: napoleonic
  table: {width: 48, depth: 48}
  fog: table
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [20, 20], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10]}
        - {name: Guards, type: infantry, at: [20, 10]}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - if Guards in square: advance
refused: 'our Guards'
