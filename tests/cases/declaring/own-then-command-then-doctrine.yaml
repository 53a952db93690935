case: A unit tries its own lines, then its command's, then those above, then doctrine
scenario:
  format: 1
  name: Own then command then doctrine
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [40, 16], facing: S}
    - name: South
      players: [{name: south}]
      commands: [{name: Corps}, {name: Brigade, under: Corps}]
      units:
        - {name: Foot, type: infantry, at: [4, 10], facing: N, command: Brigade}
        - {name: Rifles, type: infantry, at: [12, 10], facing: N, command: Brigade, formation: column}
        - {name: Militia, type: infantry, at: [20, 10], facing: N, command: Brigade, morale: 40}
        - {name: Marines, type: infantry, at: [40, 10], facing: N, command: Brigade}
red: South
sheets:
  north: {}
  south:
    checkoff: {Corps: a}
    declarations:
      Foot: advance 1
      Rifles:
        - if disordered: rally
      Corps:
        - if morale below 50: advance 2
      Brigade:
        - if in column: form line
dice:
  fire: {Marines: 4}
expect:
  declared:
    a: {Foot: advance, Rifles: form line, Militia: advance, Marines: fire}
  units:
    Foot: {at: [4, 11]}
    Militia: {at: [20, 12]}
    Guards: {strength: 577, morale: 74}
  told:
    south:
      - 'by the line for Brigade'
      - 'by the line for Corps'
      - 'by doctrine'
