# The Foot are charged from behind as they go for the Guards. On the holding row a 40 would be `stands`.
case: A unit that charges someone else rolls as moving
scenario:
  format: 1
  name: Charging another counts as moving
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 27], facing: S}
        - {name: Hussars, type: light cavalry, at: [24, 12], facing: N}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Hussars: c}
    declarations:
      Hussars: charge Foot
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: charge Guards
dice:
  situation: {Foot: 40, Guards: 50}
  melee: {Foot: 5, Guards: 6}
expect:
  situation:
    c: {Foot: escapes, Guards: stands}
  units:
    Foot: {at: [24, 27], strength: 570, morale: 72}
    Hussars: {at: [24, 18], strength: 400, morale: 80, status: [not in melee]}
