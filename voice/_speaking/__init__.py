"""Lines in, audio out: voices, letters and earcons."""
