case: Closing fire picks a column before a nearer line
scenario:
  format: 1
  name: Closing fire
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Line, type: massed infantry, at: [21, 26], facing: S}
        - {name: Column, type: massed infantry, at: [27, 28], formation: column, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Guns, type: foot artillery, at: [24, 20]}
red: South
sheets:
  north: {checkoff: {Line: a, Column: a}, declarations: {Line: hold fire, Column: hold fire}}
  south: {checkoff: {Guns: none}}
dice:
  fire: {Guns: [6, 6]}
  morale: {Column: 1}
expect:
  units:
    Line: {strength: 5}
    Column: {strength: 3}
