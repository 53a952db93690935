case: A unit lying behind cover can be shot at only if it rises
scenario:
  format: 1
  name: Lying behind cover
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wall, kind: wall, line: [[18, 25.9], [30, 25.9]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S, status: [down]}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: a}
    declarations:
      Guards: hold
  south:
    checkoff: {Foot: a}
    declarations:
      Foot:
        - fire
        - hold
expect:
  declared:
    a: {Foot: hold}
  units:
    Guards: {strength: 600, morale: 80}
then:
  - red: South
    sheets:
      north:
        checkoff: {Guards: a}
        declarations:
          Guards: fire
      south:
        checkoff: {Foot: a}
        declarations:
          Foot:
            - fire
            - hold
    dice:
      fire: {Foot: 4, Guards: 4}
    expect:
      units:
        Guards: {strength: 588, morale: 77, status: [not down]}
        Foot: {strength: 577, morale: 74}
