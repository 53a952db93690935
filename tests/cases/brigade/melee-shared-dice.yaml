case: A unit shares its dice between two attackers
scenario:
  format: 1
  name: Melee
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], strength: 9, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Front, type: massed infantry, at: [24, 14]}
        - {name: Rear, type: massed infantry, at: [24, 30], facing: S}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Front: a, Rear: a}, declarations: {Front: charge, Rear: charge}}
dice:
  situation: {Defender: [1]}
  melee: {Front: [1, 1, 1, 1], Rear: [1, 1, 1, 1], Defender: [6, 6, 6, 6]}
expect:
  told: {north: ['2d6, needing']}
  units:
    Front: {strength: 3, status: [disordered]}
    Rear: {strength: 3, status: [disordered]}
    Defender: {strength: 9, status: [not disordered]}
