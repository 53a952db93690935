case: A line that lies across a friend, and cannot get clear of it in one move, passes through it obliquely
scenario:
  format: 1
  name: Slantwise through a friend
  rules: napoleonic
  table: {width: 96, depth: 96}
  terrain: [{name: Town, kind: village, area: [[40, 26], [56, 26], [56, 44], [40, 44]]}]
  sides:
    - name: North
      players: [{name: north}]
      units: [{name: Picket, type: infantry, at: [92, 94], facing: S}]
    - name: South
      players: [{name: south}]
      units:
        - {name: Reserve, type: infantry, strength: 1000, at: [44, 31.1], facing: 34}
        - {name: Front, type: infantry, strength: 1000, at: [45, 33.4], facing: 166}
red: South
sheets:
  north: {}
  south: {checkoff: {Reserve: a}, declarations: {Reserve: "move to (48, 37) facing 166"}}
then:
  - {}
  - {}
  - expect:
      units: {Reserve: {at: [48, 37], facing: 166}, Front: {at: [45, 33.4]}}
