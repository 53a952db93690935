case: A rout that is trapped in the bend of a river surrenders
scenario:
  format: 1
  name: Rout trapped
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Bend, kind: river, line: [[22, 20], [22, 10], [26, 10], [26, 20]]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Runners, type: infantry, at: [24, 12], facing: S, status: [routing], morale: 1}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Horse, type: heavy cavalry, at: [24, 16], facing: S}
expect:
  units: {Runners: {presence: destroyed}}
  told:
    south: ['Runners has nowhere to go, and surrenders. It loses 600 men.', 'Lost in this turn (South): 600 men.']
