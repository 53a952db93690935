case: Every part of a condition is about the same enemy
scenario:
  format: 1
  name: One enemy for the whole line
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [22, 23], facing: S}
        - {name: Hussars, type: light cavalry, at: [28, 27], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy is cavalry and enemy within 4: form square
        - hold
expect:
  declared:
    c: {Foot: hold}
