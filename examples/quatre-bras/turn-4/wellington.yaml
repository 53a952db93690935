game: quatre-bras
turn: 4
player: wellington
salt: hard pounding
checkoff:
  Allied Army: all
declarations:
  # The farm is lost. Get the guns away, and let the militia give ground with its face to the enemy.
  Bijleveld's guns: limber and move to (43, 48) facing S
  Stevenart's guns: fire at best
  Bijlandt's Brigade: fire
  5th Militia: fall back to (50, 48)
  Orange: move to (48, 44) facing S
  Saxe-Weimar's Brigade: fire
  # Kempt is to line the Namur road, and Pack the gap between the hamlet and the wood.
  Kempt's Brigade: form column then follow Brussels road to Quatre Bras then deploy from (53, 50) to (69, 48) facing S
  Pack's Brigade: follow Brussels road to Quatre Bras then deploy from (38, 49) to (48, 48) facing S
  Rogers's guns: follow Brussels road to Quatre Bras then move to (50, 49) facing S then unlimber
  Picton: move to (56, 53) facing S
  # Merlen rides in from Nivelles as fast as the road allows.
  Merlen's Brigade: follow Nivelles road to (38, 53.3)
