"""The server and the rivals of tests/bench/throughput.py."""
