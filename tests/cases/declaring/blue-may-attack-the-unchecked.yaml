case: Blue may attack a Red unit that it does not interact with
scenario:
  format: 1
  name: Blue may attack the unchecked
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
    checkoff: {Militia: c}
    declarations:
      Militia: fire
dice:
  fire: {Militia: 4, Guards: 4}
expect:
  targets:
    c: {Guards: Foot}
  units:
    Foot: {strength: 577, morale: 74}
