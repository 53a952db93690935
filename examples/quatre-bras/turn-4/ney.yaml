game: quatre-bras
turn: 4
player: ney
salt: vive l'Empereur
checkoff:
  Left Wing: all
  Wathiez's Brigade: b c
declarations:
  # Jamin clears the farm, and deploys beyond it.
  Jamin's Brigade:
    - if we hold Gemioncourt farm: form line
    - if enemy is infantry and enemy within 4: charge
    - form line
  Gauthier's Brigade: fire
  # Husson is under the muzzles of a battery. Better to go in than to stand.
  Husson's Brigade:
    - if in column and enemy is artillery and enemy within 7: charge
    - advance 6
  # Campi has the Namur road. Turn west along it.
  Campi's Brigade: follow Namur road to (72, 42.8)
  Bachelu: move to (62, 30) facing N
  Foy: move to (45, 28) facing N
  # The heights are too far back now. Bring the guns on.
  Foy's guns: limber and move to (46, 32) facing N then unlimber
  Bachelu's guns: limber and move to (57, 38) facing NW then unlimber
  Hubert's Brigade: move to (64, 29) facing N
  # Jérôme is here, and Bauduin goes for the wood.
  Bauduin's Brigade: follow Pierrepont lane to Petit Pierrepont
  Jérôme: move to (40, 15)
