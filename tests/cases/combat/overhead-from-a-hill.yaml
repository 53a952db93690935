# 34 x 110% = 37.
case: Guns on a hill fire over friends below
scenario:
  format: 1
  name: Overhead from a hill
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Knoll, kind: hill, height: 1, area: [[18, 14], [30, 14], [30, 21], [18, 21]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 32], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Militia, type: infantry, at: [24, 25], facing: N}
        - {name: Battery, type: artillery, at: [24, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Battery: a}
    declarations:
      Battery:
        - fire
        - hold
dice:
  fire: {Battery: 4}
expect:
  units:
    Guards: {strength: 563, morale: 71}
    Militia: {strength: 600, morale: 80}
