# 7 + 8 + 1 + 2 = 18 beats 5 + 8.
case: A unit that has been in melee loses its later checks
scenario:
  format: 1
  name: Checks lost in melee
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: fire
  south:
    checkoff: {Hussars: a b c}
    declarations:
      Hussars: charge
dice:
  situation: {Guards: 50}
  melee: {Hussars: 7, Guards: 5}
expect:
  declared:
    b: {Hussars: none}
    c: {Hussars: none, Guards: none}
  units:
    Hussars: {at: [24, 26], strength: 382, morale: 73}
    Guards: {at: [24, 30], strength: 564, morale: 61}
  told:
    south:
      - 'Hussars loses its check'
