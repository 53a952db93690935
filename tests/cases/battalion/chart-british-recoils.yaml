case: "Derived morale: a battalion of 4 British ranks with the clock at 4 recoils 2 inches and loses a rank on 46"
scenario:
  format: 1
  name: Battalions
  rules: battalion
  table: {width: 72, depth: 60}
  sides:
    - name: North
      clock: 4
      players: [{name: north}]
      units:
        - {name: Defender, type: infantry, at: [24, 20], facing: S, strength: 4, nation: British}
    - name: South
      players: [{name: south}]
      units:
        - {name: Attacker, type: infantry, at: [24, 17]}
red: South
sheets:
  north: {checkoff: {Defender: a}, declarations: {Defender: hold fire}}
  south: {checkoff: {Attacker: a}, declarations: {Attacker: charge}}
dice:
  situation: {Defender: 46}
  fire: {Attacker: [1, 1, 1, 1]}
expect:
  situation: {a: {Defender: flees}}
  units:
    Defender: {at: [24, 22], facing: S, strength: 3, status: [not routing]}
  told: {south: ['(Defender) recoils, to (24, 22). It loses 1 rank.']}
