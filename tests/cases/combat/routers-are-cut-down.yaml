case: A routing unit that is caught is cut down
scenario:
  format: 1
  name: Routers are cut down
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: N, status: [routing]}
    - name: South
      players: [{name: south}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Hussars: a}
    declarations:
      Hussars: charge
expect:
  situation:
    a: {Guards: none}
  units:
    Guards: {presence: destroyed}
