# 6 + 8 + 1 against 5 + 8. The winner loses 3%.
case: A unit beaten by 2 loses 9% and 10 morale, and gives way 4 inches in disorder
scenario:
  format: 1
  name: Melee beaten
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
  melee: {Foot: 6, Guards: 5}
expect:
  units:
    Guards: {at: [24, 30], facing: S, strength: 546, morale: 56, status: [disordered, not routing, not in melee]}
    Foot: {at: [24, 26], strength: 582, morale: 75, status: [not disordered, not in melee]}
