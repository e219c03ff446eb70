# The first design. Control has no tools, so its result measures tool access, not guidance.
extends: full
name: v1
conditions:
  control:
    tools: []
    strip_keys: []
    base_prompt: prompts/minimal.md
  rag: null
  pragmatics: null
  treatment:
    tools: [get_census_data, explore_variables, get_methodology_guidance]
    prompt: prompts/pragmatics.md
subject: {max_tokens: 2048, max_tool_rounds: 5}
passes: 1
