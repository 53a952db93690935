# At 1.5": 54 x 110% = 59.
case: A unit that advances under fire, and rolls over its morale, is shot at after it closes
scenario:
  format: 1
  name: Fire move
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
red: North
sheets:
  north:
    checkoff: {Guards: c}
    declarations:
      Guards: fire
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: advance 4.5
dice:
  situation: {Foot: 81}
  fire: {Guards: 4}
expect:
  situation:
    c: {Foot: worse-state}
  units:
    Foot: {at: [24, 24.5], strength: 541, morale: 65}
