"""The files that `cqs init` writes."""
