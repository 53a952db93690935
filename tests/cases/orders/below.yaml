case: "`morale below` and `strength below` do not include the number itself"
scenario:
  format: 1
  name: Below
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [6, 10], facing: N, morale: 60}
        - {name: Rifles, type: infantry, at: [14, 10], facing: N, strength: 400}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Rifles: a}
    declarations:
      Foot:
        - if morale below 60: hold
        - if morale below 61: lie down
      Rifles:
        - if strength below 400: hold
        - if strength below 401: lie down
expect:
  declared:
    a: {Foot: lie down, Rifles: lie down}
