case: A condition asks whether a friend is in melee
scenario:
  format: 1
  name: Friend in melee
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Ligne, type: infantry, at: [24, 25], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20]}
        - {name: Early, type: infantry, at: [4, 4]}
        - {name: Late, type: infantry, at: [10, 4]}
red: South
sheets:
  north:
    checkoff: {Ligne: a}
    declarations:
      Ligne: charge
  south:
    checkoff: {Early: a, Late: b}
    declarations:
      Early:
        - if Foot is in melee: advance 1
        - hold
      Late:
        - if Foot is in melee: advance 1
        - hold
dice:
  situation: {Foot: 10}
  melee: {Foot: 5, Ligne: 4}
expect:
  declared:
    a: {Early: hold}
    b: {Late: advance}
