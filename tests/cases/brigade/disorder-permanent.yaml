case: Rally does not clear permanent disorder
scenario:
  format: 1
  name: Disorder
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: linear infantry, at: [68, 70], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: linear infantry, at: [24, 10], status: [permanently disordered]}
red: South
sheets:
  north: {checkoff: {Picket: a}, declarations: {Picket: hold fire}}
  south: {checkoff: {Foot: a}, declarations: {Foot: rally}}
expect:
  units:
    Foot: {status: [permanently disordered, disordered]}
