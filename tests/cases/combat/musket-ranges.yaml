# A 3 is 90% of the usual effect.
case: Muskets hit 90, 65 and 35 in the thousand, and a range on a boundary takes the nearer band
scenario:
  format: 1
  name: Musket ranges
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [6, 22], facing: S, strength: 1000}
        - {name: Rifles, type: infantry, at: [18, 24], facing: S, strength: 1000}
        - {name: Marines, type: infantry, at: [30, 28], facing: S, strength: 1000}
        - {name: Sappers, type: infantry, at: [42, 28.1], facing: S, strength: 1000}
    - name: South
      players: [{name: south}]
      units:
        - {name: First, type: infantry, at: [6, 20], facing: N, strength: 1000}
        - {name: Second, type: infantry, at: [18, 20], facing: N, strength: 1000}
        - {name: Third, type: infantry, at: [30, 20], facing: N, strength: 1000}
        - {name: Fourth, type: infantry, at: [42, 20], facing: N, strength: 1000}
red: South
sheets:
  north: {}
  south:
    checkoff: {First: a, Second: a, Third: a, Fourth: a}
    declarations:
      First: fire
      Second: fire
      Third: fire
      Fourth: fire
dice:
  fire: {First: 3, Second: 3, Third: 3}
expect:
  declared:
    a: {Fourth: hold}
  units:
    Guards: {strength: 919, morale: 68}
    Rifles: {strength: 941, morale: 71}
    Marines: {strength: 968, morale: 75}
    Sappers: {strength: 1000, morale: 80}
