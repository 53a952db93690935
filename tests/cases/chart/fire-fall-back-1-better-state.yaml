# At 4.5": 21 x 110% = 23.
case: A unit that falls back under fire, and rolls up to a quarter of its morale, is shot at after it has gone
scenario:
  format: 1
  name: Fire fall back
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 21.5], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: North
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: fire
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: fall back
dice:
  situation: {Foot: 1}
  fire: {Guards: 4}
expect:
  situation:
    c: {Foot: better-state}
  units:
    Foot: {at: [24, 17], strength: 577, morale: 74}
