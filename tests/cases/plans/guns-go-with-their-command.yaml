case: Guns limber when their command takes a road, and the line says `after turn 1`
scenario:
  format: 1
  name: Test
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Road, kind: road, line: [[10, 0], [10, 48]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 47], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Division}]
      units:
        - {name: Guns, type: artillery, command: Division, at: [10, 10]}
sheets:
  north: {}
  south: {checkoff: {Division: a}, declarations: {Division: 'if after turn 1: follow Road to (10, 30)'}}
expect:
  units:
    Guns: {formation: unlimbered}
then:
  - expect:
      units:
        Guns: {formation: limbered, at: [10, 10]}
  - expect:
      units:
        Guns: {at: [10, 19]}
