"""The user's files: where they are, how they are read, and what they may hold."""
