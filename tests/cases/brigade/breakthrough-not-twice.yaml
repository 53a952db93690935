case: Cavalry does not break through twice running
scenario:
  format: 1
  name: Breakthrough
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Screen, type: linear infantry, at: [24, 20], strength: 1, facing: S}
        - {name: Reserve, type: massed infantry, at: [24, 29], strength: 2, facing: S}
        - {name: Last, type: massed infantry, at: [24, 38], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Horse, type: formed cavalry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Screen: a, Reserve: a, Last: a}, declarations: {Screen: hold fire, Reserve: hold fire, Last: hold fire}}
  south: {checkoff: {Horse: a}, declarations: {Horse: {a: charge Screen}}}
dice:
  situation: {Screen: 1, Reserve: 1}
  melee: {Horse: [6, 1, 1, 1, 6, 6, 1, 1], Screen: [1, 1], Reserve: [1, 1, 1, 1]}
expect:
  declared: {c: {Horse: none}}
  units:
    Reserve: {presence: destroyed}
    Last: {strength: 5}
    Horse: {at: [24, 29]}
