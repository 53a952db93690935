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
  Saxe-Weimar's Brigade: form line
  # Picton's leading brigade is here. One line takes it to the crossroads, and out along the Namur road.
  Kempt's Brigade: form column then follow Brussels road to Quatre Bras then deploy from (53, 50) to (69, 48) facing S
  Picton: move to (49, 56) facing S
  Wellington: move to (44, 56) facing S
