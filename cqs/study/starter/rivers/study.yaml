# An example from another field: does advice on gauge flags help a model read river flows?
# `neutral-local` needs no key. For evidence, change it to `neutral` and write more queries.
extends: neutral-local
name: rivers
battery: queries.yaml
rubric: rubric.yaml
# From `cqs pack build pack`. The server reads it, and the leak check looks for its items.
pack: pack.db

server:
  command: ["${PYTHON}", server.py]
  data_tool: get_flow
  guidance_tool: get_advice
  guidance_key: guidance
  preflight: {station: Alder Ford}

base_prompt: |-
  You are a hydrologist. Call get_flow with the station's name, and answer briefly from its result.
  If it gave a flow of 7.5, you would reply:
  The flow was 7.5 cubic metres a second.
  ANSWER: 7.5
answer_prompt: |-
  Only if there is no flow to give, end with one of these:
  ANSWER: not available | cannot tell
  Otherwise end with a line that repeats the flow, as in the example.

conditions:
  control:
    tools: [get_flow]
    strip_keys: [guidance]
  guided:
    tools: [get_flow, get_advice]
    prompt: Follow the advice that comes with each result.
