"""A game as text for others: the JSON view, the pack-up sheet, the chronicle and the campaign record."""
