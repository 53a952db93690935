case: Guns limber and unlimber, and cannot move unlimbered
scenario:
  format: 1
  name: Limber and unlimber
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
        - {name: Battery, type: artillery, at: [6, 10], facing: N}
        - {name: Train, type: artillery, at: [16, 10], facing: N, formation: limbered}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a, Train: a}
    declarations:
      Battery:
        - advance
        - limber
      Train: unlimber
expect:
  units:
    Battery: {at: [6, 10], formation: limbered}
    Train: {at: [16, 10], formation: unlimbered}
