case: A precaution is passed over when Blue's answer does not set it off
scenario:
  format: 1
  name: Precaution not set off
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Hussars: c}
    declarations:
      Hussars: hold
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy charges: form square
        - fire
dice:
  fire: {Foot: 4}
expect:
  declared:
    c: {Foot: fire, Hussars: hold}
  units:
    Foot: {formation: line}
    Hussars: {strength: 377, morale: 71}
