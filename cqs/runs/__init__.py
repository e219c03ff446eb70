"""The run folder, the only thing through which stages talk. See docs/run-folder.md."""
