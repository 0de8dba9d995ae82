"""The screen on which a group that has fallen behind states how things stand."""
