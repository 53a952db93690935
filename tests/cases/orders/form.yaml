case: "`form` changes formation on the spot, and is struck out if the unit is in it already"
scenario:
  format: 1
  name: Form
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
        - {name: Foot, type: infantry, at: [6, 10], facing: N}
        - {name: Rifles, type: light infantry, at: [16, 10], facing: N}
        - {name: Militia, type: infantry, at: [26, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Rifles: a, Militia: a}
    declarations:
      Foot: form column
      Rifles: form skirmish
      Militia:
        - form line
        - advance 1
expect:
  units:
    Foot: {at: [6, 10], formation: column}
    Rifles: {at: [16, 10], formation: skirmish}
    Militia: {at: [26, 11], formation: line}
