case: A musket hits on 6 and not on 5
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
        - {name: Firer, type: massed infantry, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: fire}}
dice:
  fire: {Firer: [5, 6, 5, 5]}
  morale: {Target: 1}
expect:
  units:
    Target: {strength: 8}
