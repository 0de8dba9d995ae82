"""The score pad, for a game that was not tracked: its fields, what is typed in them, and what that comes to."""
