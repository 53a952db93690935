case: A unit lying behind cover is seen from 8 inches
scenario:
  format: 1
  name: Lying behind cover
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wall, kind: wall, line: [[18, 29.9], [30, 29.9]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 30], facing: S, status: [down]}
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
      Foot: advance 1.9
expect:
  contacts:
    south: {Guards: unknown}
then:
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: advance 0.1
    expect:
      contacts:
        south: {Guards: in sight}
