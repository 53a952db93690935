case: A command that is sent to a place keeps its units' places relative to each other
scenario:
  format: 1
  name: Command keeps places
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, at: [10, 10], facing: N, command: Brigade}
        - {name: Rifles, type: infantry, at: [14, 10], facing: N, command: Brigade}
        - {name: Militia, type: infantry, at: [12, 7], facing: N, command: Brigade}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: a}
    declarations:
      Brigade: move to (15, 13) facing N
expect:
  units:
    Foot: {at: [13, 14], facing: N}
    Rifles: {at: [17, 14], facing: N}
    Militia: {at: [15, 11], facing: N}
