# The charger is near enough to reach it even where it ends, but stops after 6".
case: A unit that moves when charged, and rolls up to half its morale, gets away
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
  situation: {Foot: 40}
expect:
  situation:
    c: {Foot: escapes}
  units:
    Foot: {at: [24, 18], facing: S, strength: 600, morale: 80, status: [not in melee]}
    Guards: {at: [24, 20], strength: 600, morale: 80}
