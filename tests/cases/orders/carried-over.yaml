case: A player who sends nothing plays the last sheet again
scenario:
  format: 1
  name: Carried over
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Dragoons, type: heavy cavalry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Dragoons: b}
    declarations:
      Dragoons: advance 4
expect:
  units:
    Dragoons: {at: [10, 14]}
then:
  - expect:
      declared:
        a: {Dragoons: none}
        b: {Dragoons: advance}
      units:
        Dragoons: {at: [10, 18]}
