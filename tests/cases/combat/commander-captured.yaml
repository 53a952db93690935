case: A commander whom the enemy comes upon alone is taken on 50 or less
scenario:
  format: 1
  name: Commander captured
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: General, type: commander, at: [24, 26], facing: S}
        - {name: Guards, type: infantry, at: [24, 33], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Hussars: c}
    declarations:
      Hussars: advance
dice:
  commander: {General: 50}
expect:
  units:
    General: {presence: destroyed}
    Guards: {strength: 600, morale: 70}
  told:
    north:
      - 'General is taken prisoner'
