case: Grade 5 massed foot shot from behind is disordered on 5
scenario:
  format: 1
  name: Morale
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 27], strength: 9, facing: N}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: foot artillery, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: fire}}
dice:
  fire: {Firer: [6, 1]}
  morale: {Target: 5}
expect:
  units:
    Target: {strength: 8, status: [disordered, not routing], at: [24, 27], morale: 5}
