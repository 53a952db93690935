case: A chained action matches each of its verbs
scenario:
  format: 1
  name: Chain matches each verb
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S, formation: column}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: form line and fire
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy forms line and enemy fires: lie down
        - hold
expect:
  declared:
    c: {Guards: form line and fire, Foot: lie down}
