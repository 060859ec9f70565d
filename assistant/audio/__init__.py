"""Sound cards: frames in, frames out, loss and return."""
