# Off the road they halt a tenth of an inch short of the trees.
case: Guns cross woods only by a road
scenario:
  format: 1
  name: Guns through woods
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wood, kind: woods, area: [[0, 12], [48, 12], [48, 30], [0, 30]]}
    - {name: Ride, kind: road, line: [[10, 0], [10, 48]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [44, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Battery, type: artillery, at: [10, 10], facing: N, formation: limbered}
        - {name: Train, type: artillery, at: [30, 8], facing: N, formation: limbered}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a, Train: a}
    declarations:
      Battery: advance
      Train: advance
expect:
  units:
    Battery: {at: [10, 19]}
    Train: {at: [30, 11.9]}
