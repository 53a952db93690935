case: A wheel in a sequence goes on until it is complete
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
        - {name: Hussars, type: light cavalry, at: [10, 10]}
sheets:
  north: {}
  south: {checkoff: {Hussars: all}, declarations: {Hussars: wheel right 180 then advance 2}}
expect:
  declared:
    c: {Hussars: wheel}
  units:
    Hussars: {at: [14, 10], facing: S}
then:
  - expect:
      units:
        Hussars: {at: [14, 8], facing: S}
