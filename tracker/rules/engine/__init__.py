"""How a line becomes events: the verbs, the agenda and the score. No chapter of the rules is known here."""
