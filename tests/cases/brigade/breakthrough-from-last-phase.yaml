case: A breakthrough in the last phase is taken in the next turn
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
  south: {checkoff: {Horse: c}, declarations: {Horse: charge Screen}}
dice:
  situation: {Screen: 1}
  melee: {Horse: [6, 1, 1, 1], Screen: [1, 1]}
expect:
  units:
    Horse: {status: [breaking through]}
    Reserve: {strength: 5}
then:
  - red: South
    sheets:
      north: {checkoff: {Reserve: a}, declarations: {Reserve: hold fire}}
      south: {checkoff: {Horse: none}}
    dice:
      situation: {Reserve: 1}
      melee: {Horse: [6, 6, 1, 1], Reserve: [1, 1, 1, 1, 1, 1]}
    expect:
      units:
        Reserve: {strength: 3, status: [disordered]}
