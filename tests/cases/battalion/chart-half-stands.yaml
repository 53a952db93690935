case: "Derived morale: a battalion at half strength with the clock at 9 stands on 70"
scenario:
  format: 1
  name: Battalions
  rules: battalion
  table: {width: 72, depth: 60}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: infantry, at: [24, 20], facing: S, strength: 6}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: infantry, at: [24, 17]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge}}
dice:
  situation: {Defender: 70}
  melee: {Attacker: [3, 3], Defender: [3, 3]}
expect:
  situation: {a: {Defender: stands}}
  units:
    Defender: {at: [24, 20]}
