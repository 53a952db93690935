case: An enemy's name is learned within 12 inches
scenario:
  format: 1
  name: Names within twelve
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Coldstream, type: infantry, at: [24, 33], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: advance 0.9
expect:
  contacts:
    south: {Coldstream: in sight}
  not told:
    south:
      - 'Coldstream'
then:
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: advance 0.1
    expect:
      told:
        south:
          - 'Coldstream'
