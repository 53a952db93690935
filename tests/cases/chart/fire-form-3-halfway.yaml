# Still a dense target: 21 x 120% x 110% = 28.
case: A column that forms line under fire, and rolls up to its morale, is shot at before the line is formed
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
  situation: {Foot: 80}
  fire: {Guards: 4}
expect:
  situation:
    c: {Foot: halfway}
  units:
    Foot: {at: [24, 20], strength: 572, morale: 73, formation: line}
