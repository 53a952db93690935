# 21 x 110% = 23.
case: A column that forms line under fire, and rolls up to half its morale, is shot at as a line
scenario:
  format: 1
  name: Fire form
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
        - {name: Foot, type: infantry, at: [24, 20], facing: N, formation: column}
red: North
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: fire
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: form line
dice:
  situation: {Foot: 40}
  fire: {Guards: 4}
expect:
  situation:
    c: {Foot: better-state}
  units:
    Foot: {at: [24, 20], strength: 577, morale: 74, formation: line}
