# A front of 7" holds the two battalions, and the horse goes behind.
case: "`deploy` puts those that do not fit in a second line"
scenario:
  format: 1
  name: Deploy second line
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, at: [22, 16], command: Brigade}
        - {name: Guards, type: infantry, at: [26, 16], command: Brigade}
        - {name: Hussars, type: light cavalry, at: [24, 12], command: Brigade}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: all}
    declarations:
      Brigade: deploy from (20.5, 20) to (27.5, 20)
then:
  # Turn 2
  - red: South
  # Turn 3
  - red: South
    expect:
      units:
        Foot: {at: [22, 20], facing: N, formation: line}
        Guards: {at: [26, 20], facing: N, formation: line}
        Hussars: {at: [24, 16], facing: N}
