"""Which words a group's members have met and found, over all its rounds and homework."""
