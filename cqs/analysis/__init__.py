"""From the records of a run, or a file of scores, to `analysis.json`. See docs/method.md."""
