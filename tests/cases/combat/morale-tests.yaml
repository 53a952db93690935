# Each loses 23 men and falls to morale 44.
case: A shaken unit that takes losses passes up to its morale, gives way above it, and routs if it fails by 30
scenario:
  format: 1
  name: Morale tests
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [8, 26], facing: S, morale: 50}
        - {name: Rifles, type: infantry, at: [24, 26], facing: S, morale: 50}
        - {name: Marines, type: infantry, at: [40, 26], facing: S, morale: 50}
    - name: South
      players: [{name: south}]
      units:
        - {name: First, type: infantry, at: [8, 20], facing: N}
        - {name: Second, type: infantry, at: [24, 20], facing: N}
        - {name: Third, type: infantry, at: [40, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {First: c, Second: c, Third: c}
    declarations:
      First: fire
      Second: fire
      Third: fire
dice:
  fire: {First: 4, Second: 4, Third: 4}
  morale: {Guards: 44, Rifles: 73, Marines: 74}
expect:
  units:
    Guards: {at: [8, 26], strength: 577, morale: 44, status: [not disordered]}
    Rifles: {at: [24, 30], strength: 577, morale: 44, status: [disordered, not routing]}
    Marines: {at: [40, 32], strength: 577, morale: 44, status: [routing]}
