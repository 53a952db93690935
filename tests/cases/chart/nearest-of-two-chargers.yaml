case: A unit rolls once, against the nearer of two chargers, and the outcome holds against both
scenario:
  format: 1
  name: Nearest of two chargers
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 25], facing: S}
        - {name: Hussars, type: light cavalry, at: [32, 19.75], facing: W}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Guards: c, Hussars: c}
    declarations:
      Guards: charge
      Hussars: charge
  south: {}
dice:
  situation: {Foot: 81}
expect:
  situation:
    c: {Foot: flees}
  units:
    Foot: {at: [24, 14], strength: 600, morale: 80, status: [routing]}
    Guards: {strength: 600, morale: 80, status: [not in melee]}
    Hussars: {strength: 400, morale: 80, status: [not in melee]}
  told:
    south:
      - 'Foot will not face the charge of E1 (Guards)'
