case: A unit that was hit in an earlier phase rallies
scenario:
  format: 1
  name: Disorder
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Foot, type: massed infantry, at: [24, 27], status: [disordered], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Guns, type: foot artillery, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Foot: b}, declarations: {Foot: rally}}
  south: {checkoff: {Guns: a}, declarations: {Guns: fire}}
dice:
  fire: {Guns: [6, 1]}
  morale: {Foot: 1}
expect:
  units:
    Foot: {strength: 4, status: [not disordered]}
