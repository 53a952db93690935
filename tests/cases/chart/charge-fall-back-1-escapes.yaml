# The charger is near enough to reach it even where it ends, but stops after 6".
case: A unit that falls back from a charge, and rolls up to a quarter of its morale, gets away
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
  situation: {Foot: 1}
expect:
  situation:
    c: {Foot: escapes}
  units:
    Foot: {at: [24, 17], facing: N, strength: 600, morale: 80, status: [not in melee]}
    Guards: {at: [24, 18.5], strength: 600, morale: 80}
