# Each column is 1.5" deep, and they halt half an inch apart.
case: A command that follows a road is strung out along it
scenario:
  format: 1
  name: Command on a road
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: High road, kind: road, line: [[10, 0], [10, 48]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Militia, type: infantry, at: [10, 6], facing: N, command: Brigade, formation: column}
        - {name: Foot, type: infantry, at: [10, 12], facing: N, command: Brigade, formation: column}
        - {name: Rifles, type: infantry, at: [10, 9], facing: N, command: Brigade, formation: column}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: a}
    declarations:
      Brigade: follow High road to (10, 20)
expect:
  units:
    Foot: {at: [10, 20]}
    Rifles: {at: [10, 18]}
    Militia: {at: [10, 16]}
