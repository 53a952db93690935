game: quatre-bras
turn: 6
player: ney
salt: Elchingen
checkoff:
  Left Wing: all
  Jamin's Brigade: b
declarations:
  # Fresh troops are pouring in at the crossroads. Beat the militia before they deploy.
  Jamin's Brigade:
    - fire
    - advance 4
  Gauthier's Brigade: fire
  Husson's Brigade: rally
  61e Ligne: move to (65, 40) facing NW
  Campi's Brigade: deploy from (70, 39) to (73, 50) facing W
  Foy's guns: limber and move to (46, 32) facing N then unlimber
  Bachelu's guns: limber and move to (57, 38) facing NW then unlimber
  Piré's guns: limber and move to (55, 31) facing N then unlimber
  # The lancers see off the Dutch horse, and the chasseurs close up to the stream.
  Wathiez's Brigade:
    - if enemy is cavalry and enemy within 8: charge
    - move to (42, 34) facing N
  Hubert's Brigade: move to (61, 34) facing N
  Piré: move to (58, 30) facing N
  # Jérôme closes on the wood.
  Bauduin's Brigade: follow Pierrepont lane to Petit Pierrepont
  Soye's Brigade: follow Brussels road to (47.4, 28)
  Jérôme's guns: move to (53, 26)
