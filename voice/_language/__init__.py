"""The plain values and English that the host, hearing and speaking share."""
