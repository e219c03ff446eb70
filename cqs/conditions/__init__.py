"""What each condition is given, and the proof that it saw that and nothing else."""
