case: A screen that has been given a march of its own does not go back to where it was first sent
scenario:
  format: 1
  name: Case
  rules: brigade
  table: {width: 72, depth: 200}
  sides:
    - name: North
      players: [{name: north}]
      units: [{name: Picket, type: linear infantry, at: [5, 195], facing: S}]
    - name: South
      players: [{name: south}]
      units: [{name: Foot, type: linear infantry}]
      serials: [{name: Main, units: [Foot], blocks: 2, at: [30, 60], facing: N}]
red: South
sheets:
  north: {}
  south: {declarations: {Main: ["send 1 block to (30, 70)", hold]}}
then:
  - sheets: {north: {}, south: {declarations: {Main screen: "move to (30, 90)"}}}
  - sheets: {north: {}, south: {}}
    expect:
      units: {Main block 1: {at: [30, 90]}}
