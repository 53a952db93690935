game: quatre-bras
turn: 2
player: ney
salt: en avant
checkoff:
  Left Wing: all
  Jamin's Brigade: b
declarations:
  # Jamin closes on the farm, while the other brigades open fire.
  100e Ligne: move to (47, 29) facing NE
  4e Léger:
    - if enemy within 8: charge
    - move to (51, 29)
  Gauthier's Brigade:
    - if enemy within 8: form line and fire
    - move to (41, 31) facing N
  Husson's Brigade:
    - if enemy within 8: form line and fire
    - move to (62, 32) facing N
  # Campi passes Piraumont, to turn the pond.
  Campi's Brigade: move to (81, 32) facing N
  Foy: move to (46, 23)
  5th Division: fire at best
  9th Division: fire at best
  Piré's Division:
    - unlimber
    - fire at best
