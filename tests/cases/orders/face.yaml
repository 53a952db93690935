case: "`face` turns on the spot, to a compass point or a unit"
scenario:
  format: 1
  name: Face
  rules: napoleonic
  table: {width: 48, depth: 48}
  fog: table
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [40, 20], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
        - {name: Militia, type: infantry, at: [10, 20.25], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot: face SW
      Militia: face Guards
expect:
  units:
    Foot: {at: [10, 10], facing: SW}
    Militia: {at: [10, 20.25], facing: E}
