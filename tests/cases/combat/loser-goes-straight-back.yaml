case: The loser of a melee goes straight back, even if the charger struck it off centre
scenario:
  format: 1
  name: Test
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, strength: 1200, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [26.5, 20]}
sheets:
  north: {}
  south: {checkoff: {Foot: c}, declarations: {Foot: charge}}
dice:
  situation: {Guards: 1}
  melee: {Foot: 9, Guards: 4}
expect:
  units:
    Guards: {at: [24, 30], facing: S, status: [disordered]}
