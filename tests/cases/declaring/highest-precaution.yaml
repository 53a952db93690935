case: Of two precautions that are set off, Red takes the higher
scenario:
  format: 1
  name: Highest precaution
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
      Hussars:
        - if enemy fires: charge
        - hold
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy charges: form square
        - if enemy charges: fall back
        - fire
expect:
  declared:
    c: {Foot: form square, Hussars: hold}
  units:
    Foot: {at: [24, 20], formation: square}
