"""What bench_hearing.py measures the hearing on, and fit_hearing.py fits it to."""
