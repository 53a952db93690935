case: A unit lies down, stays down while it holds, and rises free to move
scenario:
  format: 1
  name: Lie down and rise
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
      Foot: lie down
expect:
  units:
    Foot: {status: [down]}
then:
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: hold
    expect:
      units:
        Foot: {status: [down]}
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: advance
    expect:
      units:
        Foot: {at: [10, 16], status: [not down]}
