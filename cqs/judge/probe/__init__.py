"""Testing each judge before the study, on pairs whose right verdict is known by construction."""
