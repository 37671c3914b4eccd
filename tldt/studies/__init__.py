"""What the studies of taggers share."""
