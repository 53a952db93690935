case: Higher ground blocks sight, and a unit on it sees both sides
scenario:
  format: 1
  name: Hill blocks
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Ridge, kind: hill, height: 1, area: [[0, 18], [48, 18], [48, 22], [0, 22]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [10, 30], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 6], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: advance
expect:
  contacts:
    south: {Guards: unknown}
    north: {Foot: unknown}
then:
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: advance 3
    expect:
      contacts:
        south: {Guards: unknown}
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: advance 5
    expect:
      contacts:
        south: {Guards: in sight}
        north: {Foot: in sight}
