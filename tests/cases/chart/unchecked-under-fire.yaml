case: A unit fired on in a phase that it did not check has no roll, and cannot react
scenario:
  format: 1
  name: Unchecked under fire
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
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: fire
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - if enemy fires: fall back
        - hold
dice:
  fire: {Guards: 4}
expect:
  situation:
    c: {Foot: none}
  units:
    Foot: {at: [24, 20], strength: 577, morale: 74}
