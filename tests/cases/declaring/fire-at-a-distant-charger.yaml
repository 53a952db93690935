# A column charges 10". The volley is 54 x (100 + 30 point-blank + 20 dense)% x 90% = 73. 6 + 6 + 1 + 1 draws with
# 6 + 8.
case: A unit may fire at a charger that starts out of range
scenario:
  format: 1
  name: Fire at a distant charger
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 29.5], facing: S, formation: column}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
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
  situation: {Foot: 20}
  fire: {Foot: 3}
  melee: {Guards: 6, Foot: 6}
expect:
  declared:
    c: {Foot: fire, Guards: charge}
  situation:
    c: {Foot: point-blank}
  units:
    Guards: {at: [24, 20], strength: 497, morale: 54}
