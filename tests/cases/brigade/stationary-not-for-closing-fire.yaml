case: Closing fire after a move has the ordinary dice
scenario:
  format: 1
  name: Stationary
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 22.5], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: linear infantry, at: [24, 20], status: [stationary]}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: advance 1}}
dice:
  fire: {Firer: [6, 6]}
  morale: {Target: 1}
expect:
  told: {south: ['2d6, needing']}
  units:
    Target: {strength: 7}
