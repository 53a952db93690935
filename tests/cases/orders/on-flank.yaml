case: "`enemy on flank` holds for an enemy beside the unit, and not for one ahead"
scenario:
  format: 1
  name: On flank
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [16, 19.75], facing: W}
        - {name: Rifles, type: infantry, at: [40, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 20], facing: N}
        - {name: Militia, type: infantry, at: [40, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot:
        - if enemy on flank: face E
        - hold
      Militia:
        - if enemy on flank: face E
        - hold
expect:
  units:
    Foot: {facing: E}
    Militia: {facing: N}
