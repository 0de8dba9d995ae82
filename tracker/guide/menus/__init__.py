"""Menus: every adjustment and correction, reached by picking instead of typing."""
