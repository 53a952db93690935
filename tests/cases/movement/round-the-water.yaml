# The straight way is 10". The way round is over 12", so two phases are not enough, and three are.
case: "`move to` finds its way round water"
scenario:
  format: 1
  name: Round the water
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Pond, kind: water, area: [[6, 12], [14, 12], [14, 18], [6, 18]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Hussars, type: light cavalry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Hussars: a b c}
    declarations:
      Hussars:
        - move to (10, 20)
        - hold
expect:
  declared:
    c: {Hussars: move to}
  units:
    Hussars: {at: [10, 20]}
