case: A deep column beside the edge moves out before it turns
scenario:
  format: 1
  name: Column turns from the edge
  rules: battalion
  table: {width: 48, depth: 48}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, formation: column, at: [2, 20]}
    - name: North
      players: [{name: north}]
      units:
        - {name: Watch, type: infantry, at: [44, 46], facing: S}
sheets:
  south: {checkoff: {Foot: a}, declarations: {Foot: 'move to (30, 20)'}}
expect:
  units: {Foot: {at: [6, 20]}}
then:
  - expect:
      units: {Foot: {at: [10, 20], facing: E}}
