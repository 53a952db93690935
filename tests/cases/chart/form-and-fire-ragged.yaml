# 9 + 8 - 3 for disorder draws with 5 + 8 + 1, so the only losses are the melee's.
case: Against a charge, `form line and fire` gives no volley if the line is ragged
scenario:
  format: 1
  name: Form and fire ragged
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
red: North
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: charge
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: form line and fire
dice:
  situation: {Foot: 41}
  melee: {Guards: 5, Foot: 9}
expect:
  situation:
    c: {Foot: formed-ragged}
  units:
    Foot: {formation: line, strength: 570, morale: 72, status: [disordered]}
    Guards: {strength: 570, morale: 72}
