"""The parts of bench_echo.py, which the tests use too."""
