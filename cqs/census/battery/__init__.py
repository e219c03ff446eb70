"""Questions whose answers are computed from real figures, apart from the server's code."""
