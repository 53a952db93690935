case: "`follow` keeps to the road round a bend"
scenario:
  format: 1
  name: Follow a road
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: High road, kind: road, line: [[10, 2], [10, 12], [40, 12]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 6], facing: N, formation: column}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: follow High road to (30, 12)
expect:
  units:
    Foot: {at: [15, 12], facing: E}
