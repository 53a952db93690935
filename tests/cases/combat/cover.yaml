# 39 x 110% = 43 in the open.
case: Losses fall by a quarter in soft cover, and by half in hard
scenario:
  format: 1
  name: Cover
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Hedge, kind: hedge, line: [[20, 23.9], [28, 23.9]]}
    - {name: Wall, kind: wall, line: [[36, 23.9], [44, 23.9]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [8, 24], facing: S}
        - {name: Rifles, type: infantry, at: [24, 24], facing: S}
        - {name: Marines, type: infantry, at: [40, 24], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: First, type: infantry, at: [8, 20], facing: N}
        - {name: Second, type: infantry, at: [24, 20], facing: N}
        - {name: Third, type: infantry, at: [40, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {First: a, Second: a, Third: a}
    declarations:
      First: fire
      Second: fire
      Third: fire
dice:
  fire: {First: 4, Second: 4, Third: 4}
expect:
  units:
    Guards: {strength: 557, morale: 69}
    Rifles: {strength: 568, morale: 72}
    Marines: {strength: 579, morale: 75}
