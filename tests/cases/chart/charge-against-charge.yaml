# Both count as charging: 14 against 15 is a draw, which 13 against 15 would not be.
case: Charge against charge has no roll, and they meet in between
scenario:
  format: 1
  name: Charge against charge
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
    checkoff: {Hussars: c}
    declarations:
      Hussars: charge
  south:
    checkoff: {Lancers: c}
    declarations:
      Lancers: charge
dice:
  melee: {Hussars: 5, Lancers: 6}
expect:
  situation:
    c: {Hussars: none, Lancers: none}
  units:
    Hussars: {at: [24, 23], strength: 380, morale: 72, status: [in melee]}
    Lancers: {at: [24, 23], strength: 380, morale: 72, status: [in melee]}
