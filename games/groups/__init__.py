"""Classes and clubs: a roster, its owners, and rooms that only they get into."""
