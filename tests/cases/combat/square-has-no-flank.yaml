# 1 + 8 + 7 draws with 7 + 8 + 1, and the horse break off.
case: A square charged from behind fights as if from the front
scenario:
  format: 1
  name: Square has no flank
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 14], facing: N}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N, formation: square}
red: South
sheets:
  north:
    checkoff: {Hussars: c}
    declarations:
      Hussars: charge
  south: {}
dice:
  situation: {Foot: 50}
  melee: {Foot: 1, Hussars: 7}
expect:
  units:
    Foot: {at: [24, 20], strength: 580, morale: 75, status: [not in melee]}
    Hussars: {strength: 370, morale: 69, status: [disordered]}
