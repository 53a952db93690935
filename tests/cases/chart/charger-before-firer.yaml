case: A unit that is both charged and fired on rolls against the charger, though the firer is nearer
scenario:
  format: 1
  name: Charger before firer
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 27], facing: S}
        - {name: Rifles, type: infantry, at: [28, 19.75], facing: W}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Guards: c, Rifles: c}
    declarations:
      Guards: charge
      Rifles: fire
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy charges: fall back
dice:
  situation: {Foot: 20}
expect:
  situation:
    c: {Foot: escapes}
  units:
    Foot: {at: [24, 17]}
