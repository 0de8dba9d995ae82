"""The fight planner."""
