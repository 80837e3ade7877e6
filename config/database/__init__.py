"""Where the data is kept, and the two database back ends."""
