case: A unit cannot rally in a phase when it takes losses
scenario:
  format: 1
  name: No rally under fire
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
        - {name: Foot, type: infantry, at: [24, 20], facing: N, status: [disordered]}
red: South
sheets:
  north:
    checkoff: {Guards: a}
    declarations:
      Guards: fire
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: rally
dice:
  fire: {Guards: 4}
expect:
  units:
    Foot: {strength: 577, morale: 74, status: [disordered]}
