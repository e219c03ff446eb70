# No keys and no cost. A model this small shows the machinery; it is no evidence.
extends: full
name: local
queries: [NORM-002, SML-001, MIS-002]
corpus: cqs:packs/notes
census: sample
subject:
  vendor: local
  model: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  max_tokens: 96
  max_tool_rounds: 2
  concurrency: 1
rubric: local-examples.yaml
judges:
  anthropic: null
  openai: null
  google: null
  local:
    vendor: local
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    concurrency: 1
passes: 1
