"""Benchmarks. Each compares two things in one run, so its ratios hold on any machine."""
