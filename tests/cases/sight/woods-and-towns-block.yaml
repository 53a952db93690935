case: Woods and towns block sight, the same in both directions
scenario:
  format: 1
  name: Woods and towns block
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[0, 18], [24, 18], [24, 22], [0, 22]]}
    - {name: Town, kind: town, area: [[24, 18], [48, 18], [48, 22], [24, 22]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [10, 30], facing: S}
        - {name: Rifles, type: infantry, at: [38, 30], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
        - {name: Militia, type: infantry, at: [38, 10], facing: N}
red: South
sheets:
  north: {}
  south: {}
expect:
  contacts:
    south: {Guards: unknown, Rifles: unknown}
    north: {Foot: unknown, Militia: unknown}
