"""The devices: streams, resampling, echo cancelling and faults."""
