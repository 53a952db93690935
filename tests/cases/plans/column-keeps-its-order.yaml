# The foot column is 1.5" deep, and the cavalry keeps half an inch behind it.
case: Cavalry behind foot on a road does not pass it
scenario:
  format: 1
  name: Column keeps its order
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: High road, kind: road, line: [[24, 0], [24, 48]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, at: [24, 10], command: Brigade, formation: column}
        - {name: Hussars, type: light cavalry, at: [24, 8], command: Brigade, formation: column}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: all}
    declarations:
      Brigade: follow High road to (24, 40)
expect:
  units:
    Foot: {at: [24, 21]}
    Hussars: {at: [24, 19]}
then:
  # Turn 2
  - red: South
    expect:
      units:
        Foot: {at: [24, 32]}
        Hussars: {at: [24, 30]}
  # Turn 3
  - red: South
    expect:
      units:
        Foot: {at: [24, 40]}
        Hussars: {at: [24, 38]}
