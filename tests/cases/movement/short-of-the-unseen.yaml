case: A move stops 1 inch short of an enemy that it had not seen
scenario:
  format: 1
  name: Short of the unseen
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
      Foot: hold
expect:
  contacts:
    south: {Guards: unknown}
then:
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: advance
    expect:
      units:
        Foot: {at: [24, 24]}
      contacts:
        south: {Guards: in sight}
