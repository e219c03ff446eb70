# The study proper: 39 queries x 3 conditions, then 3 comparisons x 6 passes x 3 judges.
name: full
battery: cqs:battery/queries.yaml
pack: cqs:packs/acs.db
corpus: publications
census: live

base_prompt: prompts/base.md
conditions:
  control:
    tools: [get_census_data, explore_variables]
    strip_keys: [pragmatics]
  rag:
    tools: [get_census_data, explore_variables]
    strip_keys: [pragmatics]
    retrieval: {top_k: 5}
    prompt: prompts/rag.md
  pragmatics:
    tools: [get_census_data, explore_variables, get_methodology_guidance]
    prompt: prompts/pragmatics.md

subject:
  vendor: anthropic
  model: claude-sonnet-5-5
  max_tokens: 8192
  max_tool_rounds: 20
  concurrency: 4

judge_prompt: prompts/judge.md
rubric: rubric.yaml
# Reasoning counts as output, so the judges get far more room than a verdict needs.
# Vendors' own efforts differ, and OpenAI's is none.
judges:
  anthropic:
    vendor: anthropic
    model: claude-opus-5-5
    effort: medium
    max_tokens: 16384
    concurrency: 8
  openai:
    vendor: openai
    model: gpt-5.2-2025-12-11
    effort: medium
    max_tokens: 16384
    concurrency: 8
  google:
    vendor: google
    model: gemini-3.1-pro-preview
    effort: medium
    max_tokens: 16384
    concurrency: 8
    requests_per_day: 250

passes: 6
seed: 1
budget_usd: 150
