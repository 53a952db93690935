case: A friend that has been lost counts as routing
scenario:
  format: 1
  name: Friend lost
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Battery, type: artillery, at: [24, 20]}
        - {name: Foot, type: infantry, at: [4, 4]}
        - {name: Guards, type: infantry, at: [10, 4]}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a, Foot: a, Guards: b}
    declarations:
      Battery: abandon guns
      Foot:
        - if Battery is routing: advance 1
        - hold
      Guards:
        - if Battery is routing: advance 1
        - hold
expect:
  declared:
    a: {Foot: hold}
    b: {Guards: advance}
