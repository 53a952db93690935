# At 2" each hits 54 x 150% = 81.
case: Fire against fire has no roll, and both volleys come from full strength
scenario:
  format: 1
  name: Fire against fire
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 22], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: fire
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: fire
dice:
  fire: {Guards: 6, Foot: 6}
expect:
  situation:
    c: {Guards: none, Foot: none}
  units:
    Guards: {strength: 519, morale: 60}
    Foot: {strength: 519, morale: 60}
