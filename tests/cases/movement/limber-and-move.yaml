case: Guns may limber and make half a move
scenario:
  format: 1
  name: Limber and move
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
        - {name: Battery, type: artillery, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a}
    declarations:
      Battery: limber and advance
expect:
  units:
    Battery: {at: [10, 13], formation: limbered}
