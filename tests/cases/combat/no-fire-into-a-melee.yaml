case: Nobody fires into a melee
scenario:
  format: 1
  name: No fire into a melee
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
        - {name: Militia, type: infantry, at: [31, 26.25], facing: W}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: b, Militia: c}
    declarations:
      Foot: charge
      Militia:
        - fire
        - hold
dice:
  situation: {Guards: 50}
  melee: {Foot: [5, 5], Guards: [6, 5]}
expect:
  declared:
    c: {Militia: hold}
  units:
    Guards: {strength: 540, morale: 64}
