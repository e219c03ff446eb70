"""Statistics as pure functions of arrays. A figure that is undefined comes back as None."""
