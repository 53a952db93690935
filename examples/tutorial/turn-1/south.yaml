# South's first sheet. Anything after a # is a comment, which the umpire ignores.
game: tutorial
turn: 1
player: south
salt: forward the 999th           # any words you like: they stir the dice

# The check-off says WHEN each unit acts. A turn has three phases: a, b and c.
checkoff:
  999th Infantry: b               # foot acts in one phase
  17th Heavy Cavalry: a c         # heavy cavalry in any two

# The declarations say WHAT it does. In each checked phase a unit uses the first line that holds.
declarations:
  999th Infantry:
    - if enemy is cavalry and enemy within 8: form square   # put precautions first
    - advance                     # a line with no "if" holds whenever it can be done
  17th Heavy Cavalry:
    - if enemy charges: charge    # meet a charge with a charge
    - move to (16, 15) facing N   # a place is (east, north) in inches; this takes both phases
