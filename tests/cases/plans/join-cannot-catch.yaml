# The column makes 8" in each phase, and the general 6".
case: A commander who cannot catch a unit rides after it, and joins it when it halts
scenario:
  format: 1
  name: Join cannot catch
  rules: napoleonic
  table: {width: 48, depth: 48}
  sides:
    - name: North
      players: [{name: north}]
      units:
        - {name: Picket, type: infantry, at: [46, 46], facing: S}
    - name: South
      players: [{name: south}]
      units:
        - {name: Hussars, type: light cavalry, at: [24, 12], formation: column}
        - {name: General, type: commander, at: [24, 3]}
red: South
sheets:
  north: {}
  south:
    checkoff: {Hussars: all, General: all}
    declarations:
      Hussars: move to (24, 40)
      General: join Hussars
expect:
  units:
    Hussars: {at: [24, 36]}
    General: {at: [24, 21], joined: none}
then:
  # Turn 2
  - red: South
    expect:
      units:
        Hussars: {at: [24, 40]}
        General: {joined: Hussars}
