game: quatre-bras
turn: 5
player: ney
salt: la Moskowa
checkoff:
  Left Wing: all
  Husson's Brigade: b
  Piré's Division: a
declarations:
  # Foy finishes with the Dutch on the stream.
  Jamin's Brigade:
    - form line
    - if we hold Gemioncourt farm: advance 4
  Gauthier's Brigade: fire
  # The 3e takes the battery, while the 61e gets its breath back.
  Husson's Brigade:
    - if in line and enemy is artillery and enemy within 8: charge
    - rally
  # Redcoats are coming over the ridge. Campi deploys across the road.
  Campi's Brigade: deploy from (70, 39) to (73, 50) facing W
  Foy's guns: limber and move to (46, 32) facing N then unlimber
  Bachelu's guns: limber and move to (57, 38) facing NW then unlimber
  Piré's guns: limber and move to (55, 31) facing N then unlimber
  Wathiez's Brigade: move to (42, 27) facing N
  # Jérôme's division marches on the southern tip of the wood.
  Bauduin's Brigade: follow Pierrepont lane to Petit Pierrepont
  Soye's Brigade: follow Brussels road to (47.4, 28)
  Jérôme's guns: move to (53, 26)
  Jérôme: move to (35, 20) facing N
  Ney: move to (52, 28) facing N
