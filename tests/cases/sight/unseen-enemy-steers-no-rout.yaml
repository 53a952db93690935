case: An enemy that is hidden beside a rout does not turn it
scenario:
  format: 1
  name: Unseen enemy steers no rout
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {kind: woods, area: [[26, 10], [46, 10], [46, 40], [26, 40]]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Runners, type: infantry, at: [22, 24], facing: S, status: [routing], morale: 1}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Lurker, type: infantry, at: [29, 24], facing: E}
dice:
  rally: {Runners: 100}
expect:
  contacts: {south: {Lurker: unknown}}
  units: {Runners: {at: [22, 18]}}
