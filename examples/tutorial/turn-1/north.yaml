# North's first sheet. Anything after a # is a comment, which the umpire ignores.
game: tutorial
turn: 1
player: north
salt: not one step back           # any words you like: they stir the dice

# The check-off says WHEN each unit acts. A turn has three phases: a, b and c.
checkoff:
  10th Infantry: c                # foot acts in one phase; by the last, the enemy has come nearer
  Hussars: a b                    # light cavalry may act in all three, but need not

# The declarations say WHAT it does. In each checked phase a unit uses the first line that holds.
declarations:
  10th Infantry:
    - if enemy within 8: fire     # muskets reach 8 inches
    - hold                        # otherwise, stay behind the wall
  Hussars:
    - if enemy charges: charge    # meet a charge with a charge
    - move to (36, 24) facing SW  # a place is (east, north) in inches, or a name such as Farm
