case: "`enemy` passes over the nearest when the action cannot be done to it"
scenario:
  format: 1
  name: Enemy that cannot be shot
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 17], facing: N}
        - {name: Rifles, type: infantry, at: [24, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: fire
dice:
  fire: {Foot: 4}
expect:
  targets:
    c: {Foot: Rifles}
  units:
    Rifles: {strength: 577, morale: 74}
