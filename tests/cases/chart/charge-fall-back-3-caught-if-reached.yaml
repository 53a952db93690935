# 6 + 8 draws with 5 + 8 + 1 for charging.
case: A unit that falls back from a charge, and rolls up to its morale, fights where it is reached
scenario:
  format: 1
  name: Charge fall back
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 24.5], facing: S}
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
      Foot: fall back
dice:
  situation: {Foot: 41}
  melee: {Guards: 5, Foot: 6}
expect:
  situation:
    c: {Foot: caught-if-reached}
  units:
    Foot: {at: [24, 17], facing: N, strength: 570, morale: 72, status: [in melee]}
    Guards: {at: [24, 17], strength: 570, morale: 72, status: [in melee]}
