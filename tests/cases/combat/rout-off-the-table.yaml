case: A unit that routs over the table's edge is gone
scenario:
  format: 1
  name: Rout off the table
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 44], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 38], facing: N}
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
    Guards: {presence: fled}
  contacts:
    south: {Guards: fled}
