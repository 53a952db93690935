case: A serial that is told to deploy before it is all on comes on first
scenario:
  format: 1
  name: Deploy before all on
  rules: brigade
  table: {width: 100, depth: 100}
  terrain:
    - {name: Gate, kind: entry, at: [50, 0]}
  sides:
    - name: South
      players: [{name: south}]
      serials: [{name: Van, units: [A, B], blocks: 4, enters: {turn: 1, at: Gate}}]
      units:
        - {name: A, type: linear infantry}
        - {name: B, type: linear infantry}
    - name: North
      players: [{name: north}]
      units:
        - {name: Watch, type: linear infantry, at: [50, 98], facing: S}
sheets:
  south: {declarations: {Van: 'deploy from (40, 20) to (60, 20)'}}
expect:
  serials: {Van: {on table: 4, waiting: 0}}
then:
  - {}
  - expect:
      units: {Van: {at: [47.5, 20], facing: N}}
