"""Each frontend turns its medium into requests, and replies back into its medium."""
