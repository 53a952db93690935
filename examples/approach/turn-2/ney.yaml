game: approach
turn: 2
player: ney
salt: un coup de collier
checkoff:
  Left Wing: all
  Girard's Division: b            # they will be detected in phase a, as they come on
  Piré's Division: b c            # late, so that the chasseurs can still act once they are revealed
declarations:
  # The pickets are standing on the road at Marbais, so Girard cannot simply march on.
  Flank Column:
    all: materialize facing NW
    on detection: reveal all
  Girard's Division: form line
  # The screen rides on until it is challenged. The rest of the horse makes for Piraumont.
  Vanguard screen:
    all: follow Brussels road to (73.3, 46)
    on detection: reveal 1er Chasseurs
  1er Chasseurs: form line and move to Gemioncourt farm facing N
  Vanguard:
    all: move to (98, 40)
    on detection: reveal all
  First Column:
    all: follow Brussels road to (73.8, 38)
    on detection:
      - reveal Bachelu's Voltigeurs
      - reveal all
  # Jérôme wants this road next hour, so the dummy turns off it, and rides at the Nivelles road to see what is there.
  Dust Cloud:
    all: move to (22, 54) via (42, 48)
    on detection: reveal all
