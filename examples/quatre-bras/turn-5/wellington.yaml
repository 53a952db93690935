game: quatre-bras
turn: 5
player: wellington
salt: up the road
checkoff:
  Allied Army: all
  Merlen's Brigade: a b
declarations:
  # Perponcher has done his work. What is left of Bijlandt holds on for Picton.
  Bijlandt's Brigade: fire
  Bijleveld's guns: move to (42, 56)
  Stevenart's guns: fire at best
  Saxe-Weimar's Brigade: fire
  # Kempt and Pack go on as ordered. The Landwehr is to stand in reserve behind the ridge.
  Kempt's Brigade: form column then follow Brussels road to Quatre Bras then deploy from (53, 50) to (69, 48) facing S
  Pack's Brigade: follow Brussels road to Quatre Bras then deploy from (38, 49) to (48, 48) facing S
  Best's Brigade: follow Brussels road to (45.6, 58) then deploy from (49, 56) to (61, 56) facing S
  Rogers's guns: follow Brussels road to Quatre Bras then move to (50, 49) facing S then unlimber
  # Merlen comes round the corner of the wood.
  5th Light Dragoons: move to (45, 45) via (43, 52) facing S
  6th Hussars: move to (41, 54) facing SE
