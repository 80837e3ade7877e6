"""Load for the live benchmarks: the servers compared, and the crowd of sockets that plays on them."""
