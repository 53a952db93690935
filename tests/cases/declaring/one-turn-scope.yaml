# Light cavalry reach 6 + 6 + 8 = 20" in a turn.
case: Without `within`, only an enemy counts that could strike in one turn
scenario:
  format: 1
  name: One turn scope
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [8, 29.5], facing: S}
        - {name: Lancers, type: light cavalry, at: [40, 30.5], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [8, 10], facing: N}
        - {name: Militia, type: infantry, at: [40, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot:
        - if enemy is cavalry: form square
        - hold
      Militia:
        - if enemy is cavalry: form square
        - hold
expect:
  units:
    Foot: {formation: square}
    Militia: {formation: line}
