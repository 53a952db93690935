# 6 + 8 draws with 5 + 8 + 1 for charging.
case: A unit that moves when charged, and rolls up to its morale, turns to fight where it is reached
scenario:
  format: 1
  name: Charge move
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
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: charge
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: move to (24, 18)
dice:
  situation: {Foot: 80}
  melee: {Guards: 5, Foot: 6}
expect:
  situation:
    c: {Foot: caught-if-reached}
  units:
    Foot: {at: [24, 18], facing: N, strength: 570, morale: 72, status: [in melee]}
    Guards: {at: [24, 18], strength: 570, morale: 72, status: [in melee]}
