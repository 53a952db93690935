case: A finished sequence no longer holds, and the next line is read
scenario:
  format: 1
  name: Sequence finished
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
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - advance 2 then face E
        - advance 1
expect:
  units:
    Foot: {at: [10, 12]}
then:
  # Turn 2
  - red: South
    expect:
      units:
        Foot: {at: [10, 12], facing: E}
  # Turn 3
  - red: South
    expect:
      units:
        Foot: {at: [11, 12]}
  # Turn 4
  - red: South
    expect:
      units:
        Foot: {at: [12, 12]}
