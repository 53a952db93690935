case: A precaution below Red's pick does not override it
scenario:
  format: 1
  name: Precaution lower in the list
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
      Hussars: charge
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - fire
        - if enemy charges: form square
dice:
  situation: {Foot: 81}
expect:
  declared:
    c: {Foot: fire, Hussars: charge}
  units:
    Foot: {formation: line, status: [routing]}
