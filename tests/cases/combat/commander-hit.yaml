case: A commander with a unit that takes losses falls on 4 or less, which costs his troops 10 morale
scenario:
  format: 1
  name: Commander hit
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
        - {name: General, type: commander, at: [24, 29], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {General: a}
    declarations:
      General: join Guards
  south:
    checkoff: {Foot: c}
    declarations:
      Foot: fire
dice:
  fire: {Foot: 4}
  commander: {General: 5}
expect:
  units:
    General: {presence: on table, joined: Guards}
    Guards: {strength: 577, morale: 74}
then:
  - sheets:
      north: {}
      south:
        checkoff: {Foot: c}
        declarations:
          Foot: fire
    dice:
      fire: {Foot: 4}
      commander: {General: 4}
    expect:
      units:
        General: {presence: destroyed}
        Guards: {strength: 554, morale: 58}
