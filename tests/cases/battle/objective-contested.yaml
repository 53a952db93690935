case: An objective does not change hands while both sides are near it
scenario:
  format: 1
  name: Objective contested
  rules: napoleonic
  table: {width: 48, depth: 48}
  objectives:
    - {name: Mill, at: [24, 24], points: 2}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 16], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: advance
expect:
  holders: {Mill: North}
then:
  - sheets:
      north:
        checkoff: {Guards: a}
        declarations:
          Guards: fall back
      south: {}
    expect:
      holders: {Mill: South}
