# Lost, these 1,500 men would break the army, and be worth three points.
case: A unit that exits is not counted as lost
scenario:
  format: 1
  name: Exit is not lost
  rules: napoleonic
  table: {width: 48, depth: 48}
  turns: 2
  fog: table
  terrain:
    - {name: High road, kind: road, line: [[24, 0], [24, 48]]}
    - {name: South gate, kind: entry, at: [24, 0]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 8], formation: column, facing: S, strength: 1500}
        - {name: Guards, type: infantry, at: [6, 6]}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: exit by South gate
expect:
  units:
    Foot: {presence: exited, strength: 1500}
  contacts:
    north: {Foot: left}
  result: none
then:
  # Turn 2
  - red: South
    expect:
      result: draw
