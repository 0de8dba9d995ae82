"""The line language: lines to actions, names to ids, and points. It knows no game state."""
