case: "Derived morale: guns that flee are lost"
scenario:
  format: 1
  name: Battalions
  rules: battalion
  table: {width: 72, depth: 60}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Defender, type: artillery, at: [24, 20], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: infantry, at: [24, 17]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge}}
dice:
  situation: {Defender: 96}
expect:
  situation: {a: {Defender: flees}}
  units:
    Defender: {presence: destroyed}
