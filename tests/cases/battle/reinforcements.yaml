# A column is 1.5" deep, and comes on with its tail at the entry.
case: A reinforcement comes on at its entry as its turn begins, and can act
scenario:
  format: 1
  name: Reinforcements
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
        - {name: Reserve, type: infantry, formation: column, enters: {turn: 2, at: Frasnes}}
red: South
sheets:
  north: {}
  south: {}
expect:
  units:
    Reserve: {presence: awaited}
then:
  - sheets:
      north: {}
      south:
        checkoff: {Reserve: a}
        declarations:
          Reserve: advance
    expect:
      units:
        Reserve: {at: [24, 9.5], facing: N, presence: on table}
