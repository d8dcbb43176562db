"""Every measured figure comes from one of these. docs/dev/benchmarks.md has the methods."""
