case: Cavalry whose target flees charges again
scenario:
  format: 1
  name: Breakthrough
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Screen, type: linear infantry, at: [24, 20], status: [disordered], strength: 5, facing: S}
        - {name: Reserve, type: massed infantry, at: [24, 29], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Horse, type: formed cavalry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Screen: a, Reserve: a}, declarations: {Screen: hold fire, Reserve: hold fire}}
  south: {checkoff: {Horse: a}, declarations: {Horse: {a: charge Screen}}}
dice:
  situation: {Screen: 100, Reserve: 1}
  melee: {Horse: [6, 6, 1, 1], Reserve: [1, 1, 1, 1]}
expect:
  units:
    Screen: {status: [routing]}
    Reserve: {strength: 3, status: [disordered]}
