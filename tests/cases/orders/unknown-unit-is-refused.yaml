case: One error refuses the whole sheet
scenario:
  format: 1
  name: Unknown unit is refused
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
        - {name: Foot, type: infantry, at: [10, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Fot: a}
    declarations:
      Foot: advance
      Fot: advance
refused: 'no unit or command called `Fot`'
