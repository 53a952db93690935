game: quatre-bras
turn: 1
player: ney
salt: bravest of the brave
checkoff:
  Left Wing: all
  Foy's guns: a
  9th Division: b                 # the foot steps off once the guns have spoken
declarations:
  # Bachelu makes for the stream east of the farm, and for Piraumont.
  Husson's Brigade: move to (62, 27) facing N
  Campi's Brigade: move to (74, 26) facing N
  Bachelu: move to (63, 23)
  # Foy goes straight up the high road. Gauthier watches the wood.
  Jamin's Brigade: move to (50, 26) facing N
  Gauthier's Brigade: move to (41, 25) facing N
  Foy: move to (46, 22)
  Ney: move to (50, 18)
  # Both batteries stay on the heights and fire at whatever shows.
  5th Division: fire at best
  9th Division: fire at best
  # The horse closes up, but keeps out of canister range.
  Hubert's Brigade: move to (66, 17) facing N
  Wathiez's Brigade: move to (40, 13) facing N
  Piré: move to (57, 13)
  Piré's guns: move to (56, 23) facing N
