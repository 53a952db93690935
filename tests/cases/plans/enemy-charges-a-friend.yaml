case: "`enemy charges` means at this unit, unless a friend is named"
scenario:
  format: 1
  name: Enemy charges a friend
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
        - {name: Foot, type: infantry, at: [24, 20]}
        - {name: Militia, type: infantry, at: [18, 20]}
        - {name: Rifles, type: infantry, at: [30, 20]}
red: North
sheets:
  north:
    checkoff: {Hussars: c}
    declarations:
      Hussars: charge Foot
  south:
    checkoff: {Militia: c, Rifles: c}
    declarations:
      Militia:
        - if enemy charges: form square
        - hold
      Rifles:
        - if enemy charges Foot: form square
        - hold
dice:
  situation: {Foot: 81}
expect:
  declared:
    c: {Militia: hold, Rifles: form square}
