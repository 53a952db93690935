# A 1 is half of 72, 34 and 18.
case: Field guns hit 360, 170 and 90 in the thousand, at 25 men to a gun
scenario:
  format: 1
  name: Gun ranges
  rules: napoleonic
  table: {width: 48, depth: 48}
  fog: table
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [6, 16], facing: S}
        - {name: Rifles, type: infantry, at: [24, 24], facing: S}
        - {name: Marines, type: infantry, at: [42, 34], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: First, type: artillery, at: [6, 10], facing: N}
        - {name: Second, type: artillery, at: [24, 10], facing: N}
        - {name: Third, type: artillery, at: [42, 10], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {First: a, Second: a, Third: a}
    declarations:
      First: fire at Guards
      Second: fire at Rifles
      Third: fire at Marines
dice:
  fire: {First: 1, Second: 1, Third: 1}
expect:
  units:
    Guards: {strength: 564, morale: 71}
    Rifles: {strength: 583, morale: 76}
    Marines: {strength: 591, morale: 78}
