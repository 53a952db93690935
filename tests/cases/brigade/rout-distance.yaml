case: A rout is 12 inches, and then the unit stays
scenario:
  format: 1
  name: Rout
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 27], strength: 9, status: [disordered], facing: N}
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
  morale: {Target: 6}
expect:
  units:
    Target: {strength: 7, status: [routing], at: [24, 39]}
then:
  - red: South
    sheets:
      north: {checkoff: {Target: none}}
      south: {checkoff: {Firer: a}, declarations: {Firer: hold fire}}
    expect:
      units:
        Target: {strength: 7, status: [routing], at: [24, 39]}
