"""What the tests and the benchmarks share: simulated players, virtual sound cards, terminals and browsers."""
