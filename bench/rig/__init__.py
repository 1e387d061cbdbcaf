"""The test rig of the fairness and crash benchmarks: a real server, a slow network and clients that keep time."""
