game: approach
turn: 3
player: wellington
salt: stand fast
checkoff:
  Allied Army: all
declarations:
  Perponcher's Division: hold
  # The pickets have cost Girard an hour. The jagers give him one volley, and the hussars ride back.
  27th Jagers:
    - if enemy charges: fire
    - hold
  Silesian Hussars: move to (104, 60) facing SE
  # Picton's column is 48" long. It turns off behind the ridge, so that its tail can close up.
  Reserve Column:
    all: move to (96, 70) via (80, 76)
    on detection: reveal all
  Black Column:
    all: follow Brussels road to Baisy rise
    on detection: reveal all
  Field Jägers: form line and move to Bossu Wood facing S
  Merlen: form line
