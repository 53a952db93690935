case: A rout costs friends within 4 inches 5 morale
scenario:
  format: 1
  name: Rout dismays friends
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
        - {name: Rifles, type: infantry, at: [31, 26], facing: S}
        - {name: Marines, type: infantry, at: [16.9, 26], facing: S}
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
      Foot: charge Guards
dice:
  situation: {Guards: 81}
expect:
  units:
    Rifles: {strength: 600, morale: 75}
    Marines: {strength: 600, morale: 80}
