"""The pages that open over the game: help, score, checklists, articles and advice."""
