# The volley is 54 x 130% x 90% = 63. The melee is drawn at 13, and costs each 5% of the men it sees: 600 and 500.
case: A unit that fires at a charge, and rolls up to half its morale, fires point-blank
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
  situation: {Foot: 40}
  fire: {Foot: 3}
  melee: {Guards: 6, Foot: 5}
expect:
  situation:
    c: {Foot: point-blank}
  units:
    Foot: {at: [24, 20], strength: 575, morale: 74, status: [in melee]}
    Guards: {at: [24, 20], strength: 507, morale: 56, status: [in melee]}
