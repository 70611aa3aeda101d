"""Mystify's side of the conversation."""
