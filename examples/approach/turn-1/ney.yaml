game: approach
turn: 1
player: ney
salt: en avant
checkoff:
  Left Wing: all                  # serials need no checks: these are for any troops that are revealed
declarations:
  # Piré sends one block up to the crest to look, and takes the rest off the road to let Bachelu by.
  Vanguard:
    all:
      - send 1 block to (74, 36)
      - move to (97, 24) via (77, 10)
    on detection:
      - reveal 1er Chasseurs      # the least that will do
      - reveal all
  First Column: follow Brussels road to (74.8, 27)
  # Twelve blocks and one regiment. It stops where it may be counted, but not detected.
  Dust Cloud:
    all: follow Pierrepont road to (48, 36)
    on detection: reveal all
