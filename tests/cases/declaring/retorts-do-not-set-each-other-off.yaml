case: Two units that would each only answer an attack leave each other alone
scenario:
  format: 1
  name: Test
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [10, 26], facing: S}
        - {name: Guards, type: infantry, at: [44, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Lancers, type: light cavalry, at: [10, 20]}
        - {name: Foot, type: infantry, at: [44, 20]}
red: South
sheets:
  north:
    checkoff: {Hussars: a, Guards: a}
    declarations: {Guards: [if enemy fires: fire, hold fire]}
  south:
    checkoff: {Lancers: a, Foot: a}
    declarations: {Foot: [if enemy fires: fire, hold fire]}
expect:
  declared:
    a: {Hussars: hold, Lancers: hold, Guards: hold fire, Foot: hold fire}
