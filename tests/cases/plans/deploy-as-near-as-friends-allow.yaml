case: A column that cannot get to its place on the front forms line where it has stopped
scenario:
  format: 1
  name: Test
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 47], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, formation: column, at: [10, 16]}
        - {name: Guards, type: infantry, formation: column, strength: 2000, at: [10, 21.1]}
sheets:
  north: {}
  south: {checkoff: {Foot: a, Guards: none}, declarations: {Foot: deploy from (6, 21) to (14, 21)}}
expect:
  units:
    Foot: {formation: column}
then:
  - expect:
      units:
        Foot: {formation: line, at: [10, 16]}
