case: The headline counts the men who are cut down
scenario:
  format: 1
  name: Losses cut down
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Runners, type: infantry, at: [24, 20], facing: S, status: [routing], morale: 1}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: Horse, type: heavy cavalry, at: [24, 26], facing: S}
sheets:
  north: {checkoff: {Horse: a}, declarations: {Horse: charge}}
expect:
  units: {Runners: {presence: destroyed}}
  told: {south: ['Lost in this turn (South): 600 men.']}
