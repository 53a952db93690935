case: A verb that has no row counts as holding
scenario:
  format: 1
  name: Unlisted verb holds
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
        - {name: Foot, type: infantry, at: [24, 20], facing: N, status: [disordered]}
red: North
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: charge
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: rally
dice:
  situation: {Foot: 81}
expect:
  situation:
    c: {Foot: flees}
  units:
    Foot: {at: [24, 14], status: [routing]}
