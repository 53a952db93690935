case: A unit on its way to a place edges round a friend that stands where its move would end
scenario:
  format: 1
  name: Test
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, formation: column, at: [24, 4]}
        - {name: Picket, type: infantry, formation: column, strength: 1200, at: [24, 13]}
sheets:
  north: {}
  south: {checkoff: {Foot: a}, declarations: {Foot: move to (24, 30)}}
expect:
  units:
    Foot: {at: [25, 11.75]}
