case: A unit that is destroyed by fire still fires back
scenario:
  format: 1
  name: Dice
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
        - {name: Foot, type: linear infantry, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Guards: a}, declarations: {Guards: fire}}
  south: {checkoff: {Foot: a}, declarations: {Foot: fire}}
dice:
  fire: {Foot: [6, 1], Guards: [6, 6]}
  morale: {Foot: 1}
expect:
  units:
    Foot: {strength: 1}
    Guards: {presence: destroyed}
