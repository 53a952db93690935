case: Each unit fires at its own nearest enemy
scenario:
  format: 1
  name: Several a side
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [10, 26], facing: S}
        - {name: Rifles, type: infantry, at: [30, 23], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 20], facing: N}
        - {name: Militia, type: infantry, at: [30, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c, Rifles: c}
    declarations:
      Guards: fire
      Rifles: fire
  south:
    checkoff: {Foot: c, Militia: c}
    declarations:
      Foot: fire
      Militia: fire
dice:
  fire: {Guards: 4, Rifles: 4, Foot: 2, Militia: 2}
expect:
  targets:
    c: {Guards: Foot, Rifles: Militia, Foot: Guards, Militia: Rifles}
  units:
    Foot: {strength: 577, morale: 74}
    Militia: {strength: 557, morale: 69}
    Guards: {strength: 585, morale: 76}
    Rifles: {strength: 573, morale: 73}
