# Your study. `cqs plan --study study.yaml` shows its calls and cost, and `cqs all` runs it.
# Whatever is not set here comes from the study that it extends. Paths are relative to this file.

# `local` needs no key and costs nothing, but its small model only shows the machinery.
# For evidence, change it to `full`, choose a new name, and put your keys in .env.
extends: local
# The results go to results/<name>.
name: my-study
# The questions, in YAML or in a CSV file with the columns id, text, category and difficulty.
battery: queries.yaml
# No call is made that could take the run past this many dollars.
budget_usd: 20

# To use a setting below, remove the # at the start of its lines.

# Your own guidance, compiled by `cqs pack build`.
#pack: my-pack.db
# The .md, .txt and .pdf files that the rag condition searches.
#corpus: handbooks/
# The figures: live (needs a key), shipped (a few real tables), or a folder of data.census.gov
# downloads.
#census: shipped

# The conditions are control, rag and pragmatics. null removes one.
#conditions:
#  rag: null

# The model that answers.
#subject:
#  vendor: anthropic
#  model: claude-sonnet-5-5
#  concurrency: 4

# The judges of `full` are anthropic, openai and google. Batches cost less, and can take a day.
#judges:
#  anthropic: {batch: true}
#  google: {requests_per_day: 1000}

# How often each judge scores each pair. An even number shows both orders equally often.
#passes: 2
# Draws the order in which the answers are first shown.
#seed: 1
