case: Woods halve the pace of foot and leave horse a third, from where they begin
scenario:
  format: 1
  name: Woods
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[2, 10], [30, 10], [30, 30], [2, 30]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [6, 12], facing: N}
        - {name: Militia, type: infantry, at: [14, 8], facing: N}
        - {name: Dragoons, type: heavy cavalry, at: [22, 12], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a, Dragoons: a}
    declarations:
      Foot: advance
      Militia: advance
      Dragoons: advance
expect:
  units:
    Foot: {at: [6, 15]}
    Militia: {at: [14, 12]}
    Dragoons: {at: [22, 13.98]}
