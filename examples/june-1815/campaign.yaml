format: 1
name: June 1815
about: >
  Ney against Wellington, in three battles on three days along the Brussels road. If the Allies keep Quatre Bras, or
  it is drawn, they retire in good order through Genappe; if they lose it, they must turn and fight on the Dyle.
  Either way the road ends at Mont-Saint-Jean, and each regiment comes there with the men that it has left.
stragglers: 40            # percent of a unit's losses that are back for the next battle
disbanded below: 20       # percent of full strength
experience:
  winners: 5              # morale
  losers: -5
  promotions: {raw: green, green: regular, militia: regular, regular: veteran}
battles:
  - name: Quatre Bras
    scenario: quatre-bras
    next: {French: The Dyle, Allies: Genappe, draw: Genappe}
  - name: Genappe
    scenario: genappe.yaml
    next: Mont-Saint-Jean
  - name: The Dyle
    scenario: the-dyle.yaml
    next: Mont-Saint-Jean
  - name: Mont-Saint-Jean
    scenario: mont-saint-jean.yaml
