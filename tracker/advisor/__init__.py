"""Advice on request: odds, the rule at hand, and the fight planner. It never changes a game."""
