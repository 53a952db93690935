case: "`advance N` goes that far straight ahead, and no further than a move"
scenario:
  format: 1
  name: Advance a distance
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
        - {name: Foot, type: infantry, at: [10, 10], facing: E}
        - {name: Militia, type: infantry, at: [10, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot: advance 2.5
      Militia: advance 10
expect:
  units:
    Foot: {at: [12.5, 10], facing: E}
    Militia: {at: [10, 26]}
