case: A unit that is charged again stays locked until the next turn
scenario:
  format: 1
  name: Melee
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: massed infantry, at: [24, 20], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: First, type: massed infantry, at: [24, 14]}
        - {name: Second, type: massed infantry, at: [24, 30], facing: S}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {First: a, Second: b}, declarations: {First: charge, Second: charge}}
dice:
  situation: {Defender: [1, 1]}
  melee: {First: [1, 1, 1, 1], Defender: [6, 1, 1, 1]}
expect:
  units:
    Defender: {strength: 5, status: [in melee]}
    Second: {strength: 5, status: [in melee]}
then:
  - red: South
    sheets:
      north: {checkoff: {Defender: none}}
      south: {checkoff: {First: a, Second: none}, declarations: {First: hold fire}}
    dice:
      melee: {Second: [1, 1, 1, 1], Defender: [6, 6, 1, 1, 1, 1]}
    expect:
      units:
        Second: {strength: 3, status: [disordered, not in melee]}
        Defender: {strength: 5, status: [not in melee]}
