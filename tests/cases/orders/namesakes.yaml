case: The two sides may share a name, and a target means the enemy's
scenario:
  format: 1
  name: Namesakes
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
        - {name: Guards, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: a}
    declarations:
      Guards: hold
  south:
    checkoff: {Guards: a}
    declarations:
      Guards: fire at Guards
dice:
  fire: {South/Guards: 4}
expect:
  units:
    North/Guards: {strength: 577, morale: 74}
    South/Guards: {strength: 600, morale: 80}
