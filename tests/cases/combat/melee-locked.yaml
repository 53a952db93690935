# In phase c, 5 + 7 against 4 + 7 is a draw, which with the bonus it would not be.
case: A drawn melee is fought again in the next phase, without the bonus for charging
scenario:
  format: 1
  name: Melee locked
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
  north: {}
  south:
    checkoff: {Foot: b}
    declarations:
      Foot: charge
dice:
  situation: {Guards: 50}
  melee: {Foot: [5, 5], Guards: [6, 4]}
expect:
  units:
    Guards: {at: [24, 26], strength: 540, morale: 64, status: [in melee]}
    Foot: {at: [24, 26], strength: 540, morale: 64, status: [in melee]}
