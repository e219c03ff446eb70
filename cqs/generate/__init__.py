"""The first stage: an answer to every query under every condition."""
