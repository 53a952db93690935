case: "`move off` turns and goes straight away from the enemy"
scenario:
  format: 1
  name: Move off
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [30, 19.75], facing: W}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: move off
expect:
  units:
    Foot: {at: [18, 20], facing: W}
