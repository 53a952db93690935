case: Closing fire is simultaneous
scenario:
  format: 1
  name: Closing fire
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: linear infantry, at: [24, 21.5], strength: 1, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: linear infantry, at: [24, 20], strength: 1}
red: South
sheets:
  north: {checkoff: {Guards: none}}
  south: {checkoff: {Foot: none}}
dice:
  fire: {Foot: [6, 1], Guards: [6, 1]}
expect:
  units:
    Foot: {presence: destroyed}
    Guards: {presence: destroyed}
