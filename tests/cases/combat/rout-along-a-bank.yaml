case: A rout that meets a river runs its 6" along the bank, and keeps on the same way
scenario:
  format: 1
  name: Rout along a bank
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Brook, kind: river, line: [[0, 10], [48, 10]]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Runners, type: infantry, at: [10, 12], facing: S, status: [routing], morale: 1}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Horse, type: heavy cavalry, at: [10, 19], facing: S}
expect:
  units: {Runners: {at: [15.8, 10.45]}}
then:
  - expect:
      units: {Runners: {at: [21.8, 10.45]}}
  - expect:
      units: {Runners: {at: [27.8, 10.45]}}
  - expect:
      units: {Runners: {at: [33.8, 10.45]}}
