# 10 + 8 - 5 for the rear only draws with 4 + 8 + 1 for charging.
case: A unit that falls back from a charge, and rolls over its morale, is caught from behind where it stood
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
  situation: {Foot: 81}
  melee: {Guards: 4, Foot: 10}
expect:
  situation:
    c: {Foot: caught-from-behind}
  units:
    Foot: {at: [24, 20], strength: 570, morale: 72, status: [in melee]}
    Guards: {strength: 570, morale: 72, status: [in melee]}
