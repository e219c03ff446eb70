# `neutral` with the two small models of `local`: no keys, no cost, and no evidence.
extends: neutral
name: neutral-local
subject:
  vendor: local
  model: ibm-granite/granite-4.0-350m
  revision: bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2
  max_tokens: 192
  max_tool_rounds: 2
  concurrency: 1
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
