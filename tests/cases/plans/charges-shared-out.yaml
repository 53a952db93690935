# The Ligne is the nearest enemy to both.
case: A command shares out the targets of its charge
scenario:
  format: 1
  name: Charges shared out
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Ligne, type: infantry, at: [23, 24], facing: S}
        - {name: Légère, type: infantry, at: [28, 26], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Brigade}]
      units:
        - {name: Foot, type: infantry, at: [22, 20], command: Brigade}
        - {name: Guards, type: infantry, at: [26, 20], command: Brigade}
red: South
sheets:
  north: {}
  south:
    checkoff: {Brigade: a}
    declarations:
      Brigade: charge
dice:
  situation: {Ligne: 10, Légère: 10}
expect:
  targets:
    a: {Foot: Ligne, Guards: Légère}
