# What this edition had where the next one differs. Runs that began under it keep these.
judge_prompt: judge.md
latest_release: the 2024 ACS 1-year estimates and the 2020-2024 ACS 5-year estimates
judges:
  anthropic: {effort: null}
  openai: {effort: null}
  google: {effort: null}
