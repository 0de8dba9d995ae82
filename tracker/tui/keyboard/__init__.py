"""From the player's fingers to the screens: layouts, own keys, and keys that come too fast."""
