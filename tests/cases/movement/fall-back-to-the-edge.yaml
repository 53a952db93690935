case: A unit falls back only until its rear touches the edge
scenario:
  format: 1
  name: Fall back to the edge
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, formation: column, at: [24, 3]}
    - name: North
      players: [{name: north}]
      units:
        - {name: Watch, type: infantry, at: [44, 46], facing: S}
sheets:
  south: {checkoff: {Foot: all}, declarations: {Foot: fall back}}
expect:
  units: {Foot: {at: [24, 1.5], facing: N}}
then:
  - expect:
      units: {Foot: {at: [24, 1.5]}}
      not told: {south: [falls back]}
