case: An order can test for breaking through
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
        - {name: Reserve, type: massed infantry, at: [24, 29], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Horse, type: formed cavalry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Screen: a, Reserve: a}, declarations: {Screen: hold fire, Reserve: hold fire}}
  south: {checkoff: {Horse: a}, declarations: {Horse: ['if breaking through: advance 3', charge Screen]}}
dice:
  situation: {Screen: 1}
  melee: {Horse: [6, 1, 1, 1], Screen: [1, 1]}
expect:
  units:
    Horse: {at: [24, 23]}
    Reserve: {strength: 5}
