case: "Troops have no list for detection"
scenario:
  format: 1
  name: Revelation
  rules: brigade
  table: {width: 72, depth: 120}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: linear infantry, at: [2, 118], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Line, type: linear infantry}
        - {name: Second, type: linear infantry}
        - {name: Friends, type: linear infantry, at: [40, 60], facing: N}
      serials:
        - {name: Serial A, units: [Line, Second], blocks: 2, at: [30, 60], facing: N}
red: South
sheets:
  north: {}
  south:
    declarations:
      Friends:
        on detection:
          - reveal all
refused: is not a serial
