case: A charge that cannot reach closes 6 inches, with no bonus and no chart
scenario:
  format: 1
  name: Charge too far
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 28.1], facing: S}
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
      Foot: charge Guards
expect:
  declared:
    a: {Foot: charge}
  situation:
    a: {Guards: none}
  units:
    Foot: {at: [24, 26], status: [not in melee]}
