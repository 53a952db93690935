case: An enemy that is hidden within 6" does not stop a rally
scenario:
  format: 1
  name: Unseen enemy stops no rally
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {kind: woods, area: [[26, 10], [46, 10], [46, 40], [26, 40]]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Runners, type: infantry, at: [22, 24], facing: S, status: [routing], morale: 90}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Lurker, type: infantry, at: [29, 24], facing: E}
dice:
  rally: {Runners: 1}
expect:
  contacts: {south: {Lurker: unknown}}
  units: {Runners: {status: [not routing]}}
