case: A unit that routs loses its later checks
scenario:
  format: 1
  name: Checks lost in rout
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
      Guards: advance
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: charge
dice:
  situation: {Guards: 81}
expect:
  declared:
    c: {Guards: none}
  units:
    Guards: {at: [24, 32], status: [routing]}
