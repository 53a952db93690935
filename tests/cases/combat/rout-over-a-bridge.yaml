case: A rout that meets a river makes for the bridge, and crosses it
scenario:
  format: 1
  name: Rout over a bridge
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Brook, kind: river, line: [[0, 10], [48, 10]]}
    - {name: Span, kind: bridge, line: [[12, 9], [12, 11]]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Runners, type: infantry, at: [20, 12], facing: S, status: [routing], morale: 1}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Horse, type: heavy cavalry, at: [20, 19], facing: S}
expect:
  units: {Runners: {at: [14.05, 11.25]}}
then:
  - expect:
      units: {Runners: {at: [12, 7.05]}}
