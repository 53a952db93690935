case: A commander within 8 inches adds 10 to a morale test
scenario:
  format: 1
  name: Commander leads
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [8, 26], facing: S, morale: 50}
        - {name: Rifles, type: infantry, at: [40, 26], facing: S, morale: 50}
        - {name: General, type: commander, at: [8, 32], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [8, 20], facing: N}
        - {name: Militia, type: infantry, at: [40, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c, Militia: c}
    declarations:
      Foot: fire
      Militia: fire
dice:
  fire: {Foot: 4, Militia: 4}
  morale: {Guards: 54, Rifles: 54}
expect:
  units:
    Guards: {at: [8, 26], strength: 577, morale: 44, status: [not disordered]}
    Rifles: {at: [40, 30], strength: 577, morale: 44, status: [disordered]}
