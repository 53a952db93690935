# The Foot are nearer. When they declare, the Militia's volley is not yet known, so Blue's answer is to hold.
case: Red units that are not yet bound count as holding
scenario:
  format: 1
  name: Unbound count as holding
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
        - {name: Foot, type: infantry, at: [22, 21], facing: N}
        - {name: Militia, type: infantry, at: [26, 19], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards:
        - if enemy fires: fall back
        - hold
  south:
    checkoff: {Foot: c, Militia: c}
    declarations:
      Foot:
        - if enemy falls back: hold fire
        - advance 1
      Militia: fire
expect:
  declared:
    c: {Militia: fire, Foot: advance, Guards: fall back}
  units:
    Foot: {at: [22, 22]}
