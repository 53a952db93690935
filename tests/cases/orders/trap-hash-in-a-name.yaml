case: In quotes, a name with a hash in it is not taken for a comment
scenario:
  format: 1
  name: Trap hash in a name
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: "Guards #2", type: infantry, at: [26, 26], facing: S}
        - {name: Guards, type: infantry, at: [22, 24], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a}
    declarations:
      Foot: "fire at Guards #2"
dice:
  fire: {Foot: 4}
expect:
  units:
    Guards: {strength: 600, morale: 80}
    "Guards #2": {strength: 577, morale: 74}
