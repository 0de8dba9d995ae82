"""The panels of the table. Each shows a position, and tells the screen what was clicked."""
