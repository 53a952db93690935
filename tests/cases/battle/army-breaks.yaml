case: An army with 60% of its men lost or past rallying breaks, and loses whatever it holds
scenario:
  format: 1
  name: Army breaks
  rules: napoleonic
  table: {width: 48, depth: 48}
  objectives:
    - {name: Farm, at: [6, 44], points: 9}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
        - {name: Reserve, type: infantry, at: [6, 44], facing: S, strength: 400}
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
  holders: {Farm: North}
  result: none
then:
  - expect:
      holders: {Farm: North}
      result: South
