case: A unit that would end on a friend stops behind it
scenario:
  format: 1
  name: Not on a friend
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
        - {name: Militia, type: infantry, at: [10, 16.25], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: advance
expect:
  units:
    Foot: {at: [10, 15.75]}
    Militia: {at: [10, 16.25]}
