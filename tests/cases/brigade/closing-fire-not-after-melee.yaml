case: A unit that has fought a melee gets no closing fire
scenario:
  format: 1
  name: Closing fire
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: massed infantry, at: [24, 20], strength: 1, facing: S}
        - {name: Reserve, type: massed infantry, at: [27.2, 21.5], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Guards: a, Reserve: a}, declarations: {Guards: hold fire, Reserve: hold fire}}
  south: {checkoff: {Foot: a}, declarations: {Foot: charge Guards}}
dice:
  situation: {Guards: 1}
  melee: {Foot: [6, 1, 1, 1], Guards: [1, 1, 1, 1]}
expect:
  not told: {south: ['Foot fires']}
  units:
    Guards: {presence: destroyed}
    Reserve: {strength: 5}
