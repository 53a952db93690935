case: A column always has one die
scenario:
  format: 1
  name: Dice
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
        - {name: Firer, type: linear infantry, at: [24, 20], formation: column}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: fire}}
dice:
  fire: {Firer: [6]}
  morale: {Target: 1}
expect:
  told: {south: ['1d6, needing']}
  units:
    Target: {strength: 8}
