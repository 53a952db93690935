case: "`fire at` and `charge` go for the unit named, though another is nearer"
scenario:
  format: 1
  name: Named targets
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [22, 23], facing: S}
        - {name: Rifles, type: infantry, at: [28, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [26, 20], facing: N}
        - {name: Hussars, type: light cavalry, at: [31, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Hussars: c}
    declarations:
      Foot: fire at Rifles
      Hussars: charge Guards
dice:
  fire: {Foot: 4}
expect:
  targets:
    a: {Foot: Rifles}
    c: {Hussars: Guards}
  units:
    Rifles: {strength: 577, morale: 74}
