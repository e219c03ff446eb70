"""Making a run folder from the original study's records. See docs/run-folder.md."""
