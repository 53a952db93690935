game: quatre-bras
turn: 3
player: wellington
salt: humbugged
checkoff:
  Perponcher's Division: b
  Wellington: all
  Picton: all
  Kempt's Brigade: a
declarations:
  # One more volley all along the line.
  Perponcher's Division: fire
  # The reserve deploys in the heart of the wood.
  Nassau Reserve: form line
  # Picton's leading brigade is here. Hurry it down to the crossroads.
  Kempt's Brigade: follow Brussels road to Quatre Bras
  Picton: move to (49, 56) facing S
  Wellington: move to (44, 56) facing S
