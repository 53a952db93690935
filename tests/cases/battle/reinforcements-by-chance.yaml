case: A reinforcement with a chance is diced for each turn until it comes
scenario:
  format: 1
  name: Reinforcements by chance
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Frasnes, kind: entry, at: [24, 0]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [6, 10], facing: N}
        - {name: Reserve, type: infantry, formation: column, enters: {turn: 1, at: Frasnes, chance: 30}}
red: South
sheets:
  north: {}
  south: {}
dice:
  arrival: {Reserve: 31}
expect:
  units:
    Reserve: {presence: awaited}
then:
  - sheets:
      north: {}
      south: {}
    dice:
      arrival: {Reserve: 30}
    expect:
      units:
        Reserve: {at: [24, 1.5], presence: on table}
