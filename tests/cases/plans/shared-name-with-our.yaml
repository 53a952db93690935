case: "`our` tells a friend from an enemy of the same name"
scenario:
  format: 1
  name: Shared name with our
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
        - {name: Guards, type: infantry, at: [20, 10], formation: square}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - if our Guards in square: advance 1
expect:
  units:
    Foot: {at: [10, 11]}
