case: A rout that runs into a hidden enemy stops short of him, and sees him
scenario:
  format: 1
  name: Rout runs into unseen enemy
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {kind: woods, area: [[26, 10], [46, 10], [46, 40], [26, 40]]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Runners, type: infantry, at: [36, 44], facing: S, status: [routing], morale: 1}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Lurker, type: infantry, at: [36, 38.5], facing: N}
dice:
  rally: {Runners: 100}
expect:
  contacts: {south: {Lurker: in sight}}
  units: {Runners: {at: [36, 39.5]}}
