case: A unit inside woods is seen from 2 inches
scenario:
  format: 1
  name: Inside woods
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[16, 24.5], [32, 24.5], [32, 32], [16, 32]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 25], facing: S}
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
      Foot: advance 2.9
expect:
  contacts:
    south: {Guards: unknown}
    north: {Foot: in sight}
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
