case: With morale 83 a quarter is 20, so a 21 falls in the second column
scenario:
  format: 1
  name: Fractions round down
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wall, kind: wall, line: [[18, 17], [30, 17]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 22.5], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N, morale: 83}
red: North
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: charge
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: take cover behind Wall
dice:
  situation: {Foot: 21}
expect:
  situation:
    c: {Foot: caught-at-cover}
