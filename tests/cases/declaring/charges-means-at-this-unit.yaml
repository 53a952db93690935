case: "`enemy charges` means at this unit, and not at its neighbour"
scenario:
  format: 1
  name: Charges means at this unit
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
        - {name: Militia, type: infantry, at: [18, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Hussars: c}
    declarations:
      Hussars: charge Foot
  south:
    checkoff: {Militia: c}
    declarations:
      Militia:
        - if enemy charges: form square
        - hold
dice:
  situation: {Foot: 81}
expect:
  declared:
    c: {Militia: hold}
