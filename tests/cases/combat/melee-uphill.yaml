# 4 + 8 + 1 for the hill draws with 5 + 8 + 1 for charging.
case: The higher unit gets +1
scenario:
  format: 1
  name: Melee uphill
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Knoll, kind: hill, height: 1, area: [[18, 26], [30, 26], [30, 32], [18, 32]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: charge
dice:
  situation: {Guards: 50}
  melee: {Foot: 5, Guards: 4}
expect:
  units:
    Guards: {at: [24, 26], strength: 570, morale: 72, status: [in melee]}
