case: Troops block fire, and not sight
scenario:
  format: 1
  name: Troops mask fire
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 27], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Militia, type: infantry, at: [24, 23], facing: N}
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - fire
        - hold
expect:
  declared:
    a: {Foot: hold}
  contacts:
    south: {Guards: in sight}
  units:
    Guards: {strength: 600, morale: 80}
