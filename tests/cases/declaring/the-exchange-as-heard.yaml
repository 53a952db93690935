case: Both players hear the verbs of the exchange, and neither the other's conditions nor destinations
scenario:
  format: 1
  name: The exchange as heard
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Guards, type: infantry, at: [24, 26], facing: S}
        - {name: Reserve, type: infantry, at: [6, 44], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Foot, type: infantry, at: [24, 20], facing: N}
red: South
sheets:
  north:
    checkoff: {Guards: c, Reserve: c}
    declarations:
      Guards:
        - if enemy charges and strength below 777: fire
        - hold
      Reserve: wheel left 35
  south:
    checkoff: {Foot: c}
    declarations:
      Foot:
        - if enemy holds and morale below 99: charge
        - move to (31, 3)
expect:
  told:
    north:
      - 'Red may charge. Blue answers, Guards: fire.'
      - 'Red may move. Blue answers, Guards: hold. Red picks this.'
    south:
      - 'Red may charge E2 (Guards). Blue answers, E2 (Guards): fire.'
      - 'Red may move. Blue answers, E2 (Guards): hold. Red picks this.'
  not told:
    north:
      - 'morale below 99'
      - '(31, 3)'
    south:
      - 'strength below 777'
      - 'wheel left 35'
