"""Reading the files that people bring, and writing ours so that a crash loses nothing."""
