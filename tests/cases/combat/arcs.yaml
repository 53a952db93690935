# 21 x 40% x 110% = 9.
case: A line cannot fire to its side, and a square fires all round at 40%
scenario:
  format: 1
  name: Arcs
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [12, 19.75], facing: W}
        - {name: Rifles, type: infantry, at: [36, 13], facing: N}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [6, 20], facing: N}
        - {name: Militia, type: infantry, at: [36, 20], facing: N, formation: square}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot:
        - fire
        - hold
      Militia: fire
dice:
  fire: {Militia: 4}
expect:
  declared:
    a: {Foot: hold, Militia: fire}
  units:
    Guards: {strength: 600, morale: 80}
    Rifles: {strength: 591, morale: 78}
