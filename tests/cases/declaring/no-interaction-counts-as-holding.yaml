case: To a unit, an enemy that it does not interact with holds
scenario:
  format: 1
  name: No interaction counts as holding
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 44], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 6], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: advance
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy in sight and enemy moves: lie down
        - if enemy in sight and enemy holds: advance 2
expect:
  units:
    Foot: {at: [24, 8]}
    Guards: {at: [24, 38]}
