case: A commander who has joined a unit goes with it
scenario:
  format: 1
  name: Commander joins
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: General, type: commander, at: [10, 6], facing: N}
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {General: a, Foot: b}
    declarations:
      General: join Foot
      Foot: advance
expect:
  units:
    General: {at: [10, 15.25], joined: Foot}
