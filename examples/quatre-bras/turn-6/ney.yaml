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
  93e Ligne: fire
  92e Ligne: move to (42, 25)
  3e Ligne: rally
  61e Ligne: move to (65, 40) facing NW
  108e Ligne: advance 3
  72e Ligne: form line
  Foy's guns: unlimber
  Bachelu's guns: move to (58, 42) facing NW
  Piré's guns: move to (55, 31) facing N
  # The lancers see off the Dutch horse, and the chasseurs close up to the stream.
  Wathiez's Brigade:
    - if enemy is cavalry and enemy within 8: charge
    - move to (42, 34) facing N
  Hubert's Brigade: move to (61, 34) facing N
  Piré: move to (58, 30) facing N
  # Jérôme closes on the wood.
  1er Léger: move to (36, 24)
  2e Léger: move to (29, 23) facing N
  Voltigeurs: move to (38, 27)
  Soye's Brigade: follow Brussels road to (47.4, 28)
  Jérôme's guns: move to (53, 26)
