"""What the game is waiting for, and what each stage holds while it does."""
