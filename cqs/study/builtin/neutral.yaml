# For any field. A study that extends it gives its own battery, server and conditions.
name: neutral
base_prompt: >-
  You are a careful specialist. Answer the question from what your tools return, not from memory.
  Say where each figure comes from and how far it can be trusted. If the question cannot be
  answered soundly, say why.
answer_prompt: |-
  End your reply with one last line in one of these forms, and nothing after it:
  ANSWER: the figure
  ANSWER: yes | no | cannot tell | not available | ambiguous
server:
  data_tool: none
  guidance_tool: none
  guidance_key: guidance

subject: {vendor: anthropic, model: claude-sonnet-5-5, max_tokens: 8192, max_tool_rounds: 20}

judge_prompt: prompts/neutral-judge.md
rubric: neutral-rubric.yaml
judges:
  anthropic:
    {vendor: anthropic, model: claude-opus-5-5, effort: medium, max_tokens: 16384, concurrency: 8}
  openai:
    {vendor: openai, model: gpt-5.2-2025-12-11, effort: medium, max_tokens: 16384, concurrency: 8}
  google:
    vendor: google
    model: gemini-3.1-pro-preview
    effort: medium
    max_tokens: 16384
    concurrency: 8
    requests_per_day: 250

passes: 2
budget_usd: 20
