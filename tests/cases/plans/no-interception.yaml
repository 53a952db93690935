case: There is no interception when the friend is nearer
scenario:
  format: 1
  name: No interception
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Lancers, type: light cavalry, at: [24, 27], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 24]}
        - {name: Hussars, type: light cavalry, at: [29, 21]}
red: North
sheets:
  north:
    checkoff: {Lancers: a}
    declarations:
      Lancers: charge Foot
  south:
    checkoff: {Hussars: a}
    declarations:
      Hussars:
        - if enemy charges Foot: charge
dice:
  situation: {Foot: 10}
expect:
  declared:
    a: {Hussars: charge}
  situation:
    a: {Foot: stands}
  units:
    Foot: {strength: below 600}
