"""What a position says: the names of its places and tracks, typed views of them, and the sums that need no more."""
