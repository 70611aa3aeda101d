"""The rules of Mystify. M1 to M23 are listed in docs/mystify.md."""
