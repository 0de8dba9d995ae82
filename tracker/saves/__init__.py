"""Reading the files that players bring: saved games and their own cards."""
