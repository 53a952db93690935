case: At 2.1 inches linear infantry rolling 6 and 6 takes 0 points
scenario:
  format: 1
  name: Dice
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 22.1], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: linear infantry, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: fire}}
expect:
  not told: {south: ['Firer fires']}
  units:
    Target: {strength: 9}
