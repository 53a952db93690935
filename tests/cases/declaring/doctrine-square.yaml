case: By doctrine, foot in the open form square against near cavalry, and foot in cover fire
scenario:
  format: 1
  name: Doctrine square
  rules: napoleonic
  table: {width: 48, depth: 48}
  terrain:
    - {name: Wall, kind: wall, line: [[34, 20.1], [42, 20.1]]}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [10, 27], facing: S}
        - {name: Lancers, type: light cavalry, at: [38, 27], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [10, 20], facing: N}
        - {name: Militia, type: infantry, at: [38, 20], facing: N}
red: South
sheets:
  north: {}
  south:
    checkoff: {Foot: a, Militia: a}
dice:
  fire: {Militia: 4}
expect:
  declared:
    a: {Foot: form square, Militia: fire}
  units:
    Lancers: {strength: 377, morale: 71}
