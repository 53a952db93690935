case: "`enemy within N` is measured between nearest edges, and includes N"
scenario:
  format: 1
  name: Within
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 30], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [23, 20], facing: N}
        - {name: Militia, type: infantry, at: [26.5, 19.9], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot:
        - if enemy within 10: lie down
        - hold
      Militia:
        - if enemy within 10: lie down
        - hold
expect:
  declared:
    a: {Foot: lie down, Militia: hold}
