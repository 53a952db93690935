# The enemy foot is nearer to the hussars than the lancers are, and is left alone.
case: Cavalry waits, and counter-charges whoever charges its friend, as Blue
scenario:
  format: 1
  name: Counter charge
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Lancers, type: light cavalry, at: [24, 33], facing: S}
        - {name: Ligne, type: infantry, at: [33, 26.5], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: 42nd Foot, type: infantry, at: [24, 20]}
        - {name: Hussars, type: light cavalry, at: [29, 24]}
red: North
sheets:
  north:
    checkoff: {Lancers: b}
    declarations:
      Lancers: advance 6
  south:
    checkoff:
      Hussars: all
    declarations:
      Hussars:
        - if enemy charges 42nd Foot: charge
        - if enemy charges: charge
        - hold
expect:
  declared:
    a: {Hussars: hold}
    b: {Hussars: hold}
    c: {Hussars: hold}
  units:
    Hussars: {at: [29, 24]}
    Lancers: {at: [24, 27]}
then:
  # Turn 2
  - red: North
    sheets:
      north:
        checkoff: {Lancers: b}
        declarations:
          Lancers: charge 42nd Foot
    dice:
      melee: {Hussars: 8, Lancers: 4}
    expect:
      declared:
        a: {Hussars: hold}
        b: {Hussars: charge, Lancers: charge}
      targets:
        b: {Hussars: Lancers}
      situation:
        b: {42nd Foot: none}
      units:
        42nd Foot: {at: [24, 20], strength: 600}
        Lancers: {status: [disordered]}
        Ligne: {strength: 600}
