case: A unit remembers from turn to turn that it has passed its `via`
scenario:
  format: 1
  name: Via over turns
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
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: move to (24, 18) via (10, 18)
expect:
  units:
    Foot: {at: [10, 16]}
then:
  - expect:
      units:
        Foot: {at: [14, 18]}
  - expect:
      units:
        Foot: {at: [20, 18]}
  - expect:
      units:
        Foot: {at: [24, 18]}
