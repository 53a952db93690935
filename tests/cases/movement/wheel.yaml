# A line of 600 has 3" of front.
case: A wheel pivots on the inner front corner
scenario:
  format: 1
  name: Wheel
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
        - {name: Militia, type: infantry, at: [20, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot: wheel right 90
      Militia: wheel left 90
expect:
  units:
    Foot: {at: [11.5, 11.5], facing: E}
    Militia: {at: [18.5, 11.5], facing: W}
