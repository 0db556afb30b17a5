"""Written by tools/learn. Do not edit."""
