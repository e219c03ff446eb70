extends: full
census: sample
corpus: cqs:packs/notes
queries:
- NORM-001
- NORM-002
- GEO-006
- SML-001
conditions: {}
passes: 2
subject:
  concurrency: 1
judges:
  openai:
    batch: true
