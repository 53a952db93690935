case: Fire at an enemy that stays out of range is struck out, and the report says so
scenario:
  format: 1
  name: Fire out of range is struck out
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 29.5], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: hold
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - fire
        - advance 1
expect:
  declared:
    c: {Foot: advance}
  units:
    Guards: {strength: 600, morale: 80}
  told:
    south:
      - 'Passed over: “fire”'
