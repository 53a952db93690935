# 6 + 8 draws with 5 + 8 + 1 for charging, and each loses 5% of 600.
case: A unit that holds when charged, and rolls up to half its morale, stands and fights
scenario:
  format: 1
  name: Charge hold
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
      Foot: hold
dice:
  situation: {Foot: 40}
  melee: {Guards: 5, Foot: 6}
expect:
  situation:
    c: {Foot: stands}
  units:
    Foot: {at: [24, 20], facing: N, strength: 570, morale: 72, status: [in melee]}
    Guards: {at: [24, 20], strength: 570, morale: 72, status: [in melee]}
