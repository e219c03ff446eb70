"""The stages as commands run them: opening the run, checking, asking, working and summing up."""
