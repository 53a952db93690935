# The spare sixes must go unused.
case: Guns that fired in an earlier phase do not fire on a charger
scenario:
  format: 1
  name: Closing fire
  rules: brigade
  table: {width: 72, depth: 72}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: horse artillery, at: [24, 20], strength: 2, facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: massed infantry, at: [24, 14]}
red: South
sheets:
  north: {checkoff: {Defender: a b}, declarations: {Defender: fire}}
  south: {checkoff: {Attacker: b}, declarations: {Attacker: charge Defender}}
dice:
  situation: {Defender: 1}
  melee: {Attacker: [1, 1, 1, 1], Defender: [6, 1]}
  fire: {Defender: [1, 1, 6, 6]}
expect:
  units:
    Attacker: {strength: 4}
