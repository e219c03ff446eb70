# No keys and no cost. A model this small shows the machinery; it is no evidence.
extends: full
name: local
battery: cqs:battery/local.yaml
queries: [NORM-001, SML-001, MIS-002]
corpus: cqs:packs/notes
census: shipped
# The prompt of `full`, then the variable codes, which a model this small does not look up.
base_prompt: prompts/local.md
# Without the default's definitions, which a model this small repeats in place of an answer.
answer_prompt: |-
  Only if there is no figure to give, end with one of these:
  ANSWER: not available | ambiguous | controlled | withheld | top-coded | bottom-coded | cannot tell | yes | no
  Otherwise end with a line that repeats your two numbers, as in the example.
subject:
  vendor: local
  model: ibm-granite/granite-4.0-350m
  revision: bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2
  max_tokens: 192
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
