case: Two enemies that advance on each other share the ground, and stop 1 inch apart
scenario:
  format: 1
  name: Both stop short
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 27], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: a}
    declarations:
      Guards: advance
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: advance
expect:
  units:
    Foot: {at: [24, 23]}
    Guards: {at: [24, 24]}
