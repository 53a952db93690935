case: A unit that falls back to a river stops with its rear at the bank, and its general stays on this side
scenario:
  format: 1
  name: Back to the river
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Brook, kind: river, line: [[0, 10], [48, 10]]}
  sides:
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 12]}
        - {name: General, type: commander, at: [27, 13]}
    - name: North
      players: [{name: north}]
      units:
        - {name: Watch, type: infantry, at: [44, 46], facing: S}
sheets:
  south: {checkoff: {Foot: b, General: a}, declarations: {Foot: fall back, General: join Foot}}
expect:
  units:
    Foot: {at: [24, 10.6]}
    General: {at: [26, 10.6], joined: Foot}
