# 10 + 8 + 1 against 4 + 8.
case: A unit beaten by 7 loses 18%, and routs 6 inches
scenario:
  format: 1
  name: Melee routed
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
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: charge
dice:
  situation: {Guards: 50}
  melee: {Foot: 10, Guards: 4}
expect:
  units:
    Guards: {at: [24, 32], facing: N, strength: 492, morale: 43, status: [routing]}
    Foot: {at: [24, 26], strength: 582, morale: 75}
