case: A unit inside woods is seen only in the phase when it fires
scenario:
  format: 1
  name: Firing from woods
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[16, 24.5], [32, 24.5], [32, 32], [16, 32]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 25], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: a}
    declarations:
      Guards: fire
  south: {}
dice:
  fire: {Guards: 4}
expect:
  units:
    Foot: {strength: 577, morale: 74}
  contacts:
    south: {Guards: last seen}
then:
  - sheets:
      north:
        checkoff: {Guards: c}
        declarations:
          Guards: fire
      south: {}
    dice:
      fire: {Guards: 4}
    expect:
      contacts:
        south: {Guards: in sight}
