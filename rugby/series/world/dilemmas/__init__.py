"""A manager's dilemmas. `drawing` finds one in the state of the squad, and `answering` applies the answer."""
