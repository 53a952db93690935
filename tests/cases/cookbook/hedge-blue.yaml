# The enemy foot closes from 6.5" to 3.5" in turn 1. The cavalry comes up in turn 2, stays further off than the foot,
# and rides away in turn 4.
case: A battalion holds a hedge, keeps its fire and stays in square while cavalry is near, as Blue
scenario:
  format: 1
  name: Hedge
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Hedge, kind: hedge, line: [[18, 20.25], [30, 20.25]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Ligne, type: infantry, at: [24, 26.5], facing: S}
        - {name: Cuirassiers, type: heavy cavalry, at: [30, 40], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: 42nd Foot, type: infantry, at: [24, 20]}
red: North
sheets:
  north:
    checkoff: {Ligne: c}
    declarations:
      Ligne: advance 3
  south:
    checkoff:
      42nd Foot: a
    declarations:
      42nd Foot:
        - if enemy cavalry within 14: form square
        - if no enemy cavalry within 14: form line
        - if enemy within 4: fire
        - hold fire
expect:
  declared:
    a: {42nd Foot: hold fire}
  units:
    42nd Foot: {at: [24, 20], formation: line}
    Ligne: {at: [24, 23.5], strength: 600}
then:
  # Turn 2
  - red: North
    sheets:
      north:
        checkoff: {Cuirassiers: b c}
        declarations:
          Cuirassiers: move to (30, 30) facing S
    dice:
      fire: {42nd Foot: 1}
    expect:
      declared:
        a: {42nd Foot: fire}
      targets:
        a: {42nd Foot: Ligne}
      units:
        42nd Foot: {formation: line}
        Ligne: {strength: below 600}
        Cuirassiers: {at: [30, 30]}
  # Turn 3
  - red: North
    sheets:
      north: {}
    expect:
      declared:
        a: {42nd Foot: form square}
      units:
        42nd Foot: {formation: square}
  # Turn 4
  - red: North
    sheets:
      north:
        checkoff: {Cuirassiers: b c}
        declarations:
          Cuirassiers: move to (30, 42)
    dice:
      fire: {42nd Foot: 1}
    expect:
      declared:
        a: {42nd Foot: fire}
      targets:
        a: {42nd Foot: Ligne}
      units:
        42nd Foot: {formation: square}
  # Turn 5
  - red: North
    sheets:
      north: {}
    expect:
      declared:
        a: {42nd Foot: form line}
      units:
        42nd Foot: {at: [24, 20], formation: line, facing: N}
