game: quatre-bras
turn: 4
player: wellington
salt: hard pounding
checkoff:
  Allied Army: all
declarations:
  # The farm is lost. Get the guns away, covered by the 7th Line.
  Bijleveld's guns: limber and move to (43, 48) facing S
  Stevenart's guns: fire at best
  5th Militia: move to (50, 48)
  Orange: move to (48, 44) facing S
  Saxe-Weimar's Brigade: fire
  # Kempt is to line the Namur road, with Pack behind him at the crossroads.
  95th Rifles: move to (67, 45) facing S
  79th Highlanders: move to (56, 50) facing S
  28th & 32nd Foot: move to (61, 48) facing S
  Pack's Brigade: follow Brussels road to Quatre Bras
  Rogers's guns: follow Brussels road to Quatre Bras
  Picton: move to (56, 53) facing S
  # Merlen rides in from Nivelles as fast as the road allows.
  Merlen's Brigade: follow Nivelles road to (38, 53.3)
