"""Rules that can be laid over any scenario."""
