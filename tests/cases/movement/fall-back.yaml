case: "`fall back` keeps facing the enemy, at half speed"
scenario:
  format: 1
  name: Fall back
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [22, 20], facing: N}
        - {name: Militia, type: infantry, at: [26, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot: fall back
      Militia: fall back 2
expect:
  units:
    Foot: {at: [22, 17], facing: N}
    Militia: {at: [26, 18], facing: N}
