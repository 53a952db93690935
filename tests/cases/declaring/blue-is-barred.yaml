# The Guards answered the Foot's pick by holding. The Militia's later volley does not free them to fire on the
# Foot.
case: Blue may not attack a Red unit unless that was its answer to that unit's pick
scenario:
  format: 1
  name: Blue is barred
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
        - {name: Foot, type: infantry, at: [22, 21], facing: N}
        - {name: Militia, type: infantry, at: [26, 19], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards:
        - if Militia fires: fire at Foot
        - hold
  south:
    checkoff: {Foot: c, Militia: c}
    declarations:
      Foot: hold
      Militia: fire
dice:
  fire: {Militia: 4}
expect:
  declared:
    c: {Guards: hold}
  units:
    Foot: {strength: 600, morale: 80}
    Guards: {strength: 577, morale: 74}
