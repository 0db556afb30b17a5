"""For working on the project: checks, benchmarks and pictures. Not part of the package."""
