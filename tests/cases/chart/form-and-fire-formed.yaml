# The volley at contact is 54 x 90% = 49, with no bonus for point-blank. Then 6 + 6 + 1 draws with 5 + 8.
case: Against a charge, `form line and fire` rolls as forming, and fires on `formed`
scenario:
  format: 1
  name: Form and fire formed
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
  situation: {Foot: 40}
  fire: {Foot: 3}
  melee: {Guards: 6, Foot: 5}
expect:
  situation:
    c: {Foot: formed}
  units:
    Foot: {formation: line, strength: 570, morale: 72}
    Guards: {strength: 521, morale: 60}
