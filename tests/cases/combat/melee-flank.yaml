# 5 + 8 + 1 draws with 10 + 8 - 4.
case: A unit taken in the flank fights at -4
scenario:
  format: 1
  name: Melee flank
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: E}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [23.75, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: charge
dice:
  situation: {Guards: 50}
  melee: {Foot: 5, Guards: 10}
expect:
  units:
    Guards: {strength: 570, morale: 72, status: [in melee]}
    Foot: {at: [23.75, 24.5], strength: 570, morale: 72}
