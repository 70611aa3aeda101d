"""Both games as state + move -> state + events. No clock, I/O, wording or global randomness."""
