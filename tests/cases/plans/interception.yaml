case: A counter-charge from nearer than the friend intercepts
scenario:
  format: 1
  name: Interception
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Lancers, type: light cavalry, at: [24, 27], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20]}
        - {name: Hussars, type: light cavalry, at: [28.5, 24]}
red: North
sheets:
  north:
    checkoff: {Lancers: a}
    declarations:
      Lancers: charge Foot
  south:
    checkoff: {Hussars: a}
    declarations:
      Hussars:
        - if enemy charges Foot: charge
dice:
  melee: {Hussars: 5, Lancers: 5}
expect:
  targets:
    a: {Hussars: Lancers}
  situation:
    a: {Foot: none}
  units:
    Foot: {at: [24, 20], strength: 600}
    Hussars: {strength: below 400}
    Lancers: {strength: below 400}
