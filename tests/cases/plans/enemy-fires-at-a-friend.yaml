case: "`enemy fires at FRIEND` asks about that friend"
scenario:
  format: 1
  name: Enemy fires at a friend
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
        - {name: Foot, type: infantry, at: [22, 20]}
        - {name: Militia, type: infantry, at: [26, 20]}
red: North
sheets:
  north:
    checkoff: {Guards: a}
    declarations:
      Guards: fire at Foot
  south:
    checkoff: {Militia: a}
    declarations:
      Militia:
        - if enemy fires: lie down
        - if enemy fires at Foot: advance 1
        - hold
expect:
  units:
    Militia: {at: [26, 21]}
