case: Skirmishers save on 4 against muskets
scenario:
  format: 1
  name: Save
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: skirmish infantry, at: [24, 21.5], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: linear infantry, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: fire}}
dice:
  fire: {Firer: [6, 6]}
  morale: {Target: 1}
  save: {Target: [4, 3]}
expect:
  units:
    Target: {strength: 8}
