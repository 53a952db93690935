# Two volleys of 81 cost 40 morale. With 27% of its men gone, the unit can get back to 80 - 13.
case: "`rally` ends disorder and restores 10 morale, up to what the unit's losses allow"
scenario:
  format: 1
  name: Rally
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 22], facing: S}
        - {name: Rifles, type: infantry, at: [24, 17.5], facing: N}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N, status: [disordered]}
red: South
sheets:
  north:
    checkoff: {Guards: a, Rifles: b}
    declarations:
      Guards: fire
      Rifles: fire
  south: {}
dice:
  fire: {Guards: 6, Rifles: 6}
  morale: {Foot: 1}
expect:
  units:
    Foot: {strength: 438, morale: 40, status: [disordered]}
then:
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: rally
    expect:
      units:
        Foot: {strength: 438, morale: 50, status: [not disordered]}
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: rally
    expect:
      units:
        Foot: {strength: 438, morale: 60}
  - sheets:
      north: {}
      south:
        checkoff: {Foot: a}
        declarations:
          Foot: rally
    expect:
      units:
        Foot: {strength: 438, morale: 67}
