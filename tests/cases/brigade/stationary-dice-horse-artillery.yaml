case: The fire of stationary horse artillery is 2 dice
scenario:
  format: 1
  name: Stationary
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 21.5], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: horse artillery, at: [24, 20], status: [stationary]}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: fire}}
dice:
  fire: {Firer: [6, 6]}
  morale: {Target: 1}
expect:
  told: {south: ['2d6, needing']}
  units:
    Target: {strength: 7}
