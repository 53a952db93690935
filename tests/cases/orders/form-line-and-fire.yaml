case: "`form line and fire` gives a line's volley in the same phase"
scenario:
  format: 1
  name: Form line and fire
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N, formation: column}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: form line and fire
dice:
  fire: {Foot: 4}
expect:
  units:
    Foot: {formation: line}
    Guards: {strength: 577, morale: 74}
