case: A unit does not rally in the turn that it routs
scenario:
  format: 1
  name: Rout
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 27], facing: N, status: [disordered]}
        - {name: General, type: commander, at: [24, 39.5], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Guns, type: foot artillery, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Foot: a, General: none}, declarations: {Foot: hold fire}}
  south: {checkoff: {Guns: a}, declarations: {Guns: fire}}
dice:
  fire: {Guns: [6, 1]}
  morale: {Foot: 6}
expect:
  units:
    Foot: {status: [routing]}
then:
  - red: South
    sheets:
      north: {checkoff: {Foot: none, General: none}}
      south: {checkoff: {Guns: a}, declarations: {Guns: hold fire}}
    expect:
      units:
        Foot: {status: [not routing, permanently disordered]}
