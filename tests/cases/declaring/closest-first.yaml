# The Militia are nearer. Once they are bound to fire, Blue's answer to anything is to fall back, so the Foot
# hold.
case: Red's closest unit is bound first, and counts with its action when the next one declares
scenario:
  format: 1
  name: Closest first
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
        - {name: Foot, type: infantry, at: [22, 19], facing: N}
        - {name: Militia, type: infantry, at: [26, 21], facing: N}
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
    c: {Militia: fire, Foot: hold fire, Guards: fall back}
  units:
    Foot: {at: [22, 19]}
