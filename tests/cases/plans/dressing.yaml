# Rough ground allows 67% of 6".
case: A line keeps its dressing when one unit is in rough ground
scenario:
  format: 1
  name: Dressing
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {kind: rough, area: [[12, 8], [16, 8], [16, 30], [12, 30]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], command: Brigade}
        - {name: Guards, type: infantry, at: [14, 10], command: Brigade}
        - {name: Rifles, type: infantry, at: [18, 10], command: Brigade}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: a}
    declarations:
      Brigade: advance
expect:
  units:
    Foot: {at: [10, 14.02]}
    Guards: {at: [14, 14.02]}
    Rifles: {at: [18, 14.02]}
