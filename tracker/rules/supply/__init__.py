"""Where components come from: piles, offers, the Source, and the tokens on a new tile."""
