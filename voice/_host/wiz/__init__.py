"""The host's side of WordScout Wiz."""
