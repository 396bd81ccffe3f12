"""The comparison of servers, which tests/bench/compare runs."""
