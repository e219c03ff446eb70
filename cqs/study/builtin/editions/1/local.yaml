# What this edition had where the next one differs. Runs that began under it keep these.
battery: cqs:battery/queries.yaml
queries: [NORM-002, SML-001, MIS-002]
census: sample
base_prompt: ../../prompts/base.md
answer_prompt: null
subject:
  model: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  max_tokens: 96
  max_tool_rounds: 2
