case: A column that follows a road to the edge of the table stays strung out
scenario:
  format: 1
  name: Road to the edge
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: High road, kind: road, line: [[24, 0], [24, 48]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [4, 4]}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, at: [24, 40], command: Brigade, formation: column}
        - {name: Guards, type: infantry, at: [24, 38], command: Brigade, formation: column}
        - {name: Rifles, type: infantry, at: [24, 36], command: Brigade, formation: column}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: a}
    declarations:
      Brigade: follow High road to (24, 48)
then:
  # Turn 2
  - red: South
    expect:
      units:
        Foot: {at: [24, 48]}
        Guards: {at: [24, 46]}
        Rifles: {at: [24, 44]}
