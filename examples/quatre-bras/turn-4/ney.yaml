game: quatre-bras
turn: 4
player: ney
salt: vive l'Empereur
checkoff:
  Left Wing: all
  Wathiez's Brigade: b c
declarations:
  # Jamin clears the farm, and deploys beyond it.
  100e Ligne:
    - if enemy is infantry and enemy within 4: charge
    - form line
  4e Léger: form line
  Gauthier's Brigade: fire
  # The 61e is under the muzzles of a battery. Better to go in than to stand.
  61e Ligne:
    - if enemy is artillery and enemy within 7: charge
    - form line
  3e Ligne: advance 6
  # Campi has the Namur road. Turn west along it.
  Campi's Brigade: follow Namur road to (72, 42.8)
  Bachelu: move to (62, 30) facing N
  Foy: move to (45, 28) facing N
  # The heights are too far back now. Bring the guns on.
  Foy's guns: limber and move to (46, 26)
  Bachelu's guns: limber and move to (56, 30)
  Hubert's Brigade: move to (64, 29) facing N
  # Jérôme is here, and Bauduin goes for the wood.
  Bauduin's Brigade: follow Pierrepont lane to Petit Pierrepont
  Jérôme: move to (40, 15)
