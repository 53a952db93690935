case: "`fall back to` goes at half speed, facing the enemy, and stops at the place"
scenario:
  format: 1
  name: Fall back to
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Ligne, type: infantry, at: [24, 30], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20]}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: fall back to (24, 15)
expect:
  units:
    Foot: {at: [24, 17], facing: N}
then:
  # Turn 2
  - red: South
    expect:
      units:
        Foot: {at: [24, 15], facing: N}
  # Turn 3
  - red: South
    expect:
      units:
        Foot: {at: [24, 15], facing: N}
