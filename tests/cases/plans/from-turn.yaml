case: "`from turn` and `before turn` make a timetable"
scenario:
  format: 1
  name: From turn
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10]}
        - {name: Guards, type: infantry, at: [20, 10]}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Guards: a}
    declarations:
      Foot:
        - if from turn 2: advance 1
      Guards:
        - if before turn 2: advance 1
expect:
  units:
    Foot: {at: [10, 10]}
    Guards: {at: [20, 11]}
then:
  # Turn 2
  - red: South
    expect:
      units:
        Foot: {at: [10, 11]}
        Guards: {at: [20, 11]}
  # Turn 3
  - red: South
    expect:
      units:
        Foot: {at: [10, 12]}
        Guards: {at: [20, 11]}
