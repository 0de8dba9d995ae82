"""What happens to a hero: fame, reputation, wounds, units, rewards and level-ups."""
