case: An objective belongs to the last side that was alone within 3 inches of it
scenario:
  format: 1
  name: Objective taken and kept
  rules: napoleonic
  table: {width: 48, depth: 48}
  objectives:
    - {name: Mill, at: [10, 20], points: 2}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 12], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: advance 4.9
expect:
  holders: {Mill: nobody}
then:
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: advance 0.1
    expect:
      holders: {Mill: South}
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: fall back
    expect:
      holders: {Mill: South}
