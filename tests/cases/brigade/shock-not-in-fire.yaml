case: Shock is no help to fire
scenario:
  format: 1
  name: Shock
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 21.5], strength: 9, status: [disordered], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: linear infantry, at: [24, 20], quality: shock}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: fire}}
dice:
  fire: {Firer: [6, 5]}
  morale: {Target: 1}
expect:
  units:
    Target: {strength: 8}
