case: By doctrine, cavalry moves only to counter-charge
scenario:
  format: 1
  name: Doctrine counter charge
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Lancers, type: light cavalry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Hussars: b c}
  south:
    checkoff: {Lancers: c}
    declarations:
      Lancers: charge
dice:
  melee: {Hussars: 5, Lancers: 5}
expect:
  declared:
    b: {Hussars: hold}
    c: {Hussars: charge}
  units:
    Hussars: {at: [24, 23], strength: 380, morale: 72}
