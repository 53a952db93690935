# 21 x 70% for a dispersed target x 110% = 16 men, or 65% of a gun.
case: A loss of part of a gun is diced for
scenario:
  format: 1
  name: Fraction of a gun
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Battery, type: artillery, at: [8, 26], facing: S}
        - {name: Troop, type: artillery, at: [36, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [8, 20], facing: N}
        - {name: Militia, type: infantry, at: [36, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
    declarations:
      Foot: fire
      Militia: fire
dice:
  fire: {Foot: 4, Militia: 4}
  hit: {Foot: 65, Militia: 66}
expect:
  units:
    Battery: {strength: 7, morale: 61}
    Troop: {strength: 8, morale: 80}
