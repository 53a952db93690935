case: Closing fire keeps to the arc
scenario:
  format: 1
  name: Closing fire
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 28], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: foot artillery, at: [24, 20], facing: S}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: none}}
expect:
  not told: {south: ['Firer fires']}
  units:
    Target: {strength: 9}
