# Blue would fire only on an advance. Red would advance, so it lies down instead, and Blue holds.
case: Red takes a higher precaution that Blue's answer to its pick would set off
scenario:
  format: 1
  name: Precaution against fire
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
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards:
        - if enemy moves: fire
        - hold
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy fires: lie down
        - advance 2
expect:
  declared:
    c: {Foot: lie down, Guards: hold}
  units:
    Foot: {at: [24, 20], strength: 600, morale: 80, status: [down]}
  told:
    south:
      - 'as a precaution'
