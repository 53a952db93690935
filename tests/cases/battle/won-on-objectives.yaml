case: At the turn limit, the side with more points wins
scenario:
  format: 1
  name: Won on objectives
  rules: napoleonic
  table: {width: 48, depth: 48}
  turns: 2
  objectives:
    - {name: Mill, at: [10, 10], points: 3}
    - {name: Farm, at: [44, 44], points: 2}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south: {}
expect:
  result: none
then:
  - sheets:
      north: {}
      south: {}
    expect:
      result: South
