"""What a study is: its file, battery, conditions, models and rubric."""
