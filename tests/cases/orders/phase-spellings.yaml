case: Phases may be typed in several ways
scenario:
  format: 1
  name: Phase spellings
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
        - {name: First, type: light cavalry, at: [4, 6], facing: N}
        - {name: Second, type: light cavalry, at: [10, 6], facing: N}
        - {name: Third, type: light cavalry, at: [16, 6], facing: N}
        - {name: Fourth, type: light cavalry, at: [22, 6], facing: N}
        - {name: Fifth, type: light cavalry, at: [28, 6], facing: N}
        - {name: Sixth, type: light cavalry, at: [34, 6], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff:
      First: a c
      Second: a, c
      Third: ac
      Fourth: [a, c]
      Fifth: none
      Sixth:
expect:
  declared:
    a: {First: hold, Second: hold, Third: hold, Fourth: hold, Fifth: none, Sixth: none}
    b: {First: none, Second: none, Third: none, Fourth: none}
    c: {First: hold, Second: hold, Third: hold, Fourth: hold, Fifth: none, Sixth: none}
