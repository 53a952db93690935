game: quatre-bras
turn: 3
player: ney
salt: a la baionnette
checkoff:
  Left Wing: all
  Jamin's Brigade: b              # after the guns and Husson have fired
declarations:
  # Storm Gemioncourt with both of Jamin's columns.
  Jamin's Brigade:
    - if enemy is infantry and enemy within 8: charge
    - move to Gemioncourt
  # Gauthier and Husson keep the defenders' flanks busy.
  Gauthier's Brigade:
    - form line and fire
    - fire
  Husson's Brigade:
    - fire
    - advance 3
  Campi's Brigade: move to (82, 38) facing NW
  # The horse moves up, ready for anything that breaks.
  Hubert's Brigade: move to (65, 24) facing N
  Wathiez's Brigade: move to (41, 23) facing N
  Piré: move to (53, 21) facing N
  Ney: move to (50, 23) facing N
