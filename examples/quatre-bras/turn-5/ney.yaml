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
  100e Ligne: form line
  4e Léger: advance 4
  Gauthier's Brigade: fire
  # The 3e takes the battery, while the 61e gets its breath back.
  3e Ligne:
    - if enemy is artillery and enemy within 8: charge
    - fire
  61e Ligne: rally
  # Redcoats are coming over the ridge. Campi deploys across the road.
  108e Ligne: form line
  72e Ligne: move to (73, 47) facing W
  Foy's guns: move to (46, 33) facing N
  Bachelu's guns: move to (56, 32) facing N
  Piré's guns: limber and move to (62, 32)
  Wathiez's Brigade: move to (42, 27) facing N
  # Jérôme's division marches on the southern tip of the wood.
  1er Léger: move to (38, 22)
  2e Léger: move to (28, 23) facing N
  Voltigeurs: move to (34, 26)
  Soye's Brigade: follow Brussels road to (47.4, 28)
  Jérôme's guns: move to (53, 14)
  Jérôme: move to (35, 20) facing N
  Ney: move to (52, 28) facing N
