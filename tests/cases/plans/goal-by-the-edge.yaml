# The leading battalion would be 3" off the table, and halts at the edge.
case: A command sent to the edge of the table does not pile up there
scenario:
  format: 1
  name: Goal by the edge
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [4, 4]}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, at: [24, 40], command: Brigade}
        - {name: Guards, type: infantry, at: [24, 36], command: Brigade}
        - {name: Rifles, type: infantry, at: [24, 32], command: Brigade}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: a}
    declarations:
      Brigade: move to (24, 47)
then:
  # Turn 2
  - red: South
    expect:
      units:
        Foot: {at: [24, 48]}
        Guards: {at: [24, 47]}
        Rifles: {at: [24, 43]}
  # Turn 3
  - red: South
    expect:
      declared:
        a: {Foot: hold, Guards: hold, Rifles: hold}
