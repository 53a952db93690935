case: A unit falls straight back, and does not turn, when no enemy is near enough to matter
scenario:
  format: 1
  name: Fall back from distant flank
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [40, 16], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [20, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: fall back 2
expect:
  units:
    Foot: {at: [20, 8], facing: N}
