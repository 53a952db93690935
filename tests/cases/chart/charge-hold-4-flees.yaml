# It runs 6", and the charger takes its ground.
case: A unit that holds when charged, and rolls over its morale, routs without a fight
scenario:
  format: 1
  name: Charge hold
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
      Foot: hold
dice:
  situation: {Foot: 81}
expect:
  situation:
    c: {Foot: flees}
  units:
    Foot: {at: [24, 14], facing: S, strength: 600, morale: 80, status: [routing]}
    Guards: {at: [24, 20], strength: 600, morale: 80, status: [not in melee]}
