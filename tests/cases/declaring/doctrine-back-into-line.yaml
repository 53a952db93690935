case: By doctrine, a square with no cavalry about forms line
scenario:
  format: 1
  name: Doctrine back into line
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
        - {name: Foot, type: infantry, at: [10, 10], facing: N, formation: square}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
expect:
  units:
    Foot: {formation: line}
