# Sending the same line again, in turn 3, changes nothing.
case: A sequence remembers its step from turn to turn
scenario:
  format: 1
  name: Sequence remembers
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
      Foot: form column then move to (10, 22) then form line
expect:
  units:
    Foot: {at: [10, 10], formation: column}
then:
  # Turn 2
  - red: South
    expect:
      units:
        Foot: {at: [10, 18], formation: column}
  # Turn 3
  - red: South
    sheets:
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: form column then move to (10, 22) then form line
    expect:
      units:
        Foot: {at: [10, 22], formation: column}
  # Turn 4
  - red: South
    expect:
      units:
        Foot: {at: [10, 22], formation: line}
