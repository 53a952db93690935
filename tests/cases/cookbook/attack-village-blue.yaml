# The 2nd Brigade belongs to another player, and gets there in phase b of turn 2.
case: A brigade waits, and attacks once the village has fallen, as Blue
scenario:
  format: 1
  name: Attack village
  rules: napoleonic
  table: {width: 48, depth: 48}
  objectives:
    - {name: Village, at: [40, 22], held by: North}
  terrain:
    - {name: Farm, kind: village, area: [[6, 19], [10, 19], [10, 23], [6, 23]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Ligne, type: infantry, at: [22, 30], facing: S}
        - {name: Guards, type: infantry, at: [26, 30], facing: S}
    - name: South
      players: [{name: south}, {name: east, commands: [2nd Brigade]}]
      commands: [{name: 1st Brigade}, {name: 2nd Brigade}]
      units:
        - {name: 1st Foot, type: infantry, at: [22, 18], command: 1st Brigade}
        - {name: 2nd Foot, type: infantry, at: [26, 18], command: 1st Brigade}
        - {name: 3rd Foot, type: infantry, at: [40, 9], command: 2nd Brigade}
red: North
sheets:
  north: {}
  south:
    checkoff:
      1st Brigade: a
    declarations:
      1st Brigade:
        - if 2nd Brigade not at Farm and we do not hold Village: hold
        - if enemy within 8: charge
        - advance
  east:
    checkoff: {2nd Brigade: b}
    declarations:
      2nd Brigade: move to (40, 21)
expect:
  declared:
    a: {1st Foot: hold, 2nd Foot: hold}
  units:
    1st Foot: {at: [22, 18]}
    2nd Foot: {at: [26, 18]}
  holders: {Village: North}
then:
  # Turn 2
  - red: North
    expect:
      declared:
        a: {1st Foot: hold, 2nd Foot: hold}
      units:
        1st Foot: {at: [22, 18]}
        2nd Foot: {at: [26, 18]}
      holders: {Village: South}
  # Turn 3
  - red: North
    expect:
      declared:
        a: {1st Foot: advance, 2nd Foot: advance}
      units:
        1st Foot: {at: [22, 24]}
        2nd Foot: {at: [26, 24]}
  # Turn 4
  - red: North
    dice:
      situation: {Ligne: 50, Guards: 50}
    expect:
      declared:
        a: {1st Foot: charge, 2nd Foot: charge}
      targets:
        a: {1st Foot: Ligne, 2nd Foot: Guards}
