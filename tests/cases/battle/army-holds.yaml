case: An army with just under 60% of its men routing fights on
scenario:
  format: 1
  name: Army holds
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
        - {name: Reserve, type: infantry, at: [6, 44], facing: S, strength: 401}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: charge
dice:
  situation: {Guards: 81}
expect:
  units:
    Guards: {status: [routing]}
  result: none
