# 10 + 8 - 5 for the rear only draws with 4 + 8 + 1 for charging.
case: A unit that moves when charged, and rolls over its morale, is caught from behind where it stood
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
  situation: {Foot: 81}
  melee: {Guards: 4, Foot: 10}
expect:
  situation:
    c: {Foot: caught-from-behind}
  units:
    Foot: {at: [24, 20], strength: 570, morale: 72, status: [in melee]}
    Guards: {strength: 570, morale: 72, status: [in melee]}
