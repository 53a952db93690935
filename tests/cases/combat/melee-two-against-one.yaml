# 3 + 8 + 1 + 2 draws with 6 + 8. The Guards lose 5% of 600 to each, and inflict 5% of 300 on each.
case: Two against one each get +2, and share the losses that it inflicts
scenario:
  format: 1
  name: Melee two against one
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
        - {name: Foot, type: infantry, at: [22.4, 20], facing: N}
        - {name: Militia, type: infantry, at: [25.6, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c, Militia: c}
    declarations:
      Foot: charge
      Militia: charge
dice:
  situation: {Guards: 50}
  melee: {Foot: 3, Militia: 3, Guards: 6}
expect:
  units:
    Guards: {strength: 540, morale: 65, status: [in melee]}
    Foot: {strength: 585, morale: 76, status: [in melee]}
    Militia: {strength: 585, morale: 76, status: [in melee]}
