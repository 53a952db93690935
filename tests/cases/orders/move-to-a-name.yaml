case: A place may be a name, in any letter case, spacing or accents
scenario:
  format: 1
  name: Move to a name
  rules: napoleonic
  table: {width: 48, depth: 48}
  objectives:
    - {name: Château Vert, at: [13, 14], points: 1}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: MOVE TO chateau   vert
expect:
  units:
    Foot: {at: [13, 14]}
