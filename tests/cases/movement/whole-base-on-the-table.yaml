case: A unit that is sent to the edge stops with its whole base on the table, and is then there
scenario:
  format: 1
  name: Whole base on the table
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [5, 10]}
    - name: North
      players: [{name: north}]
      units:
        - {name: Watch, type: infantry, at: [44, 46], facing: S}
sheets:
  south: {checkoff: {Foot: all}, declarations: {Foot: 'move to (0, 12) facing N, then form column'}}
expect:
  units: {Foot: {at: [1.5, 12], facing: N}}
then:
  - expect:
      units: {Foot: {at: [1.5, 12], formation: column}}
