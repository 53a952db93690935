case: A contact that comes back into sight keeps its number
scenario:
  format: 1
  name: Lost contact keeps its number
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
    checkoff: {Guards: a}
    declarations:
      Guards: advance
  south: {}
expect:
  contacts:
    south: {Guards: last seen}
then:
  - sheets:
      north:
        checkoff: {Guards: a}
        declarations:
          Guards: move to (24, 28)
      south: {}
    expect:
      contacts:
        south: {Guards: in sight}
      told:
        south:
          - 'E1: infantry'
      not told:
        south:
          - 'E2'
