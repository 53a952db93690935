# The volley at 6" is 21 x 90% = 19. The melee is drawn at 13, and costs each 30.
case: A unit that fires at a charge, and rolls up to its morale, fires at the starting range
scenario:
  format: 1
  name: Charge fire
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
      Foot: fire
dice:
  situation: {Foot: 80}
  fire: {Foot: 3}
  melee: {Guards: 5, Foot: 5}
expect:
  situation:
    c: {Foot: early-volley}
  units:
    Foot: {at: [24, 20], strength: 570, morale: 72, status: [in melee]}
    Guards: {at: [24, 20], strength: 551, morale: 67, status: [in melee]}
