case: Guns unlimber and fire in one phase
scenario:
  format: 1
  name: Dice
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Target, type: massed infantry, at: [24, 26], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Firer, type: foot artillery, at: [24, 20], formation: limbered}
red: South
sheets:
  north: {checkoff: {Target: a}, declarations: {Target: hold fire}}
  south: {checkoff: {Firer: a}, declarations: {Firer: unlimber and fire}}
dice:
  fire: {Firer: [6, 6]}
  morale: {Target: 1}
expect:
  told: {south: ['2d6, needing']}
  units:
    Target: {strength: 7}
