case: A map from phases to lists gives each phase its own orders
scenario:
  format: 1
  name: A list for each phase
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
    checkoff: {Dragoons: a c}
    declarations:
      Dragoons:
        a: advance 4
        c:
          - if disordered: rally
          - face W
expect:
  units:
    Dragoons: {at: [10, 14], facing: W}
