"""An offline, voice-driven host for Mystify and WordScout Wiz."""
