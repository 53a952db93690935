# Each loses 81 men, and falls to morale 60. Its losses allow it back to 74.
case: A unit rallies by 15 when its commander is near, and by 10 otherwise
scenario:
  format: 1
  name: Led rally
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [8, 22], facing: S}
        - {name: Rifles, type: infantry, at: [40, 22], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [8, 20], facing: N}
        - {name: Militia, type: infantry, at: [40, 20], facing: N}
        - {name: General, type: commander, at: [8, 14], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: a, Rifles: a}
    declarations:
      Guards: fire
      Rifles: fire
  south:
    checkoff: {Foot: c, Militia: c}
    declarations:
      Foot: rally
      Militia: rally
dice:
  fire: {Guards: 6, Rifles: 6}
expect:
  units:
    Foot: {strength: 519, morale: 74}
    Militia: {strength: 519, morale: 70}
