case: With `in sight`, an enemy counts at any distance
scenario:
  format: 1
  name: In sight widens the scope
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 45], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 5], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - if enemy in sight and enemy is cavalry: form square
        - hold
expect:
  units:
    Foot: {formation: square}
