"""`cqs init`: the files that a user's own study starts from."""

from cqs.study.starter.writer import STUDY_FILE, write_starter

__all__ = ["STUDY_FILE", "write_starter"]
