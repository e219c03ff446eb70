"""The third stage: blind, counterbalanced judgments of every pair of answers."""
