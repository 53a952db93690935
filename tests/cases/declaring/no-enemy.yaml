case: "`no enemy` asks about all of them, and `enemy not` about one"
scenario:
  format: 1
  name: No enemy
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [22, 24], facing: S}
        - {name: Hussars, type: light cavalry, at: [28, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [22, 20], facing: N}
        - {name: Militia, type: infantry, at: [28, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c, Militia: c}
    declarations:
      Foot:
        - if no enemy is cavalry: lie down
        - hold
      Militia:
        - if enemy not in square: lie down
        - hold
expect:
  declared:
    c: {Foot: hold, Militia: lie down}
