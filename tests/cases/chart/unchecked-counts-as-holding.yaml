case: A unit charged in a phase that it did not check counts as holding, and only defends
scenario:
  format: 1
  name: Unchecked counts as holding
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
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: charge
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - if enemy charges: fire
        - hold
dice:
  situation: {Foot: 20}
  melee: {Guards: 5, Foot: 6}
expect:
  declared:
    c: {Foot: none}
  situation:
    c: {Foot: stands}
  units:
    Foot: {strength: 570, morale: 72, status: [in melee]}
    Guards: {strength: 570, morale: 72}
