"""Thin loops that seat the host. A table holds no rule and no sentence."""
