case: A unit that is charged turns its fire on the charger
scenario:
  format: 1
  name: Test
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [20, 24], facing: S}
        - {name: Hussars, type: light cavalry, at: [26, 26], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20]}
red: North
sheets:
  north: {checkoff: {Hussars: a}, declarations: {Hussars: charge}}
  south: {checkoff: {Foot: a}, declarations: {Foot: fire at Guards}}
dice:
  situation: {Foot: 1}
  fire: {Foot: 4}
expect:
  situation:
    a: {Foot: point-blank}
  units:
    Guards: {strength: 600}
  told:
    south: fires at contact on E2 (Hussars), and hits about 80 men
