"""The conversation: what was said becomes moves, and events become lines. No I/O."""
