case: A contact that is lost stays where it was last seen, with the time
scenario:
  format: 1
  name: Last seen
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[16, 32], [32, 32], [32, 44], [16, 44]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 30], facing: N}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 10], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: b}
    declarations:
      Guards: advance
  south: {}
expect:
  units:
    Guards: {at: [24, 34]}
  contacts:
    south: {Guards: last seen}
  told:
    south:
      - 'at (24, 30) facing N; last seen on turn 1'
  not told:
    south:
      - '(24, 34)'
