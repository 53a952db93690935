case: A contact shows its arm, formation and a rounded strength, and never its morale
scenario:
  format: 1
  name: What a contact shows
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Coldstream, type: infantry, at: [24, 40], facing: S, strength: 637, morale: 73, formation: column}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 10], facing: N}
red: South
sheets:
  north: {}
  south: {}
expect:
  told:
    south:
      - 'infantry, about 600 men, column, at (24, 40) facing S'
  not told:
    south:
      - '637 men'
      - 'morale 73'
