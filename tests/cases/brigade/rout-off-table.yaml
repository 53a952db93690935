case: A unit that routs over the edge has fled
scenario:
  format: 1
  name: Rout
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 65], status: [disordered], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Guns, type: foot artillery, at: [24, 58]}
red: South
sheets:
  north: {checkoff: {Foot: a}, declarations: {Foot: hold fire}}
  south: {checkoff: {Guns: a}, declarations: {Guns: fire}}
dice:
  fire: {Guns: [6, 1]}
  morale: {Foot: 6}
expect:
  units:
    Foot: {presence: fled}
