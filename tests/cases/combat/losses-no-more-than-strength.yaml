case: A unit that is fired on by several loses no more men than it has
scenario:
  format: 1
  name: Losses no more than strength
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Remnant, type: infantry, at: [24, 20], strength: 50}
        - {name: Reserve, type: infantry, at: [40, 3], strength: 2000}
    - name: North
      players: [{name: north}]
      units:
        - {name: A, type: infantry, at: [21, 21.5], facing: S, strength: 1200}
        - {name: B, type: infantry, at: [27, 21.5], facing: S, strength: 1200}
sheets:
  north: {checkoff: {A: a, B: a}, declarations: {A: fire, B: fire}}
dice:
  fire: {A: 6, B: 6}
expect:
  told: {south: [hits 25 men, 'Lost in this turn (South): 50 men.']}
  not told: {south: [hits 50 men]}
