"""Saves between friends: the news in a file, and two copies side by side."""
