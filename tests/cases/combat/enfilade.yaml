# 21 x 140% x 110% = 32.
case: Fire into the flank of a line hits 40% more
scenario:
  format: 1
  name: Enfilade
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 27], facing: E}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [23.75, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: fire
dice:
  fire: {Foot: 4}
expect:
  units:
    Guards: {strength: 568, morale: 72}
