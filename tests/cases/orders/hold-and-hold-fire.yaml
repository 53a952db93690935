case: "`hold` and `hold fire` keep a unit from the volley that doctrine would give"
scenario:
  format: 1
  name: Hold and hold fire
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
        - {name: Foot, type: infantry, at: [22, 20], facing: N}
        - {name: Militia, type: infantry, at: [26, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot: hold
      Militia: hold fire
expect:
  declared:
    a: {Foot: hold, Militia: hold fire}
  units:
    Guards: {strength: 600, morale: 80}
