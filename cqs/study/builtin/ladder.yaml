# Why did it win? Each contrast holds all but one thing equal. docs/planning.md reads the rungs.
extends: full
name: ladder
conditions:
  pack_in_prompt:
    tools: [get_census_data, explore_variables]
    strip_keys: [pragmatics]
    pack_in_prompt: true
    prompt: Guidance on using the data follows. Apply the guidance that bears on the question.
  placebo:
    tools: [get_census_data, explore_variables, get_methodology_guidance]
    prompt: prompts/pragmatics.md
    pack: cqs:packs/placebo.db
  rubric_in_prompt:
    tools: [get_census_data, explore_variables]
    strip_keys: [pragmatics]
    rubric_in_prompt: true
    prompt: Your answer will be marked as follows. Aim for the top mark on each point.
  rag_on_pack:
    tools: [get_census_data, explore_variables]
    strip_keys: [pragmatics]
    retrieval: {top_k: 5}
    corpus: pack
    prompt: prompts/rag.md
  search:
    tools: [get_census_data, explore_variables]
    strip_keys: [pragmatics]
    search: true
    prompt: >-
      The tool search_documents searches Census Bureau methodology publications. Draw on the
      passages that bear on the question.
roles: {treatment: pragmatics, control: control, rival: rag}
contrasts:
  - pragmatics_vs_pack_in_prompt
  - pragmatics_vs_placebo
  - pragmatics_vs_rubric_in_prompt
  - rag_on_pack_vs_rag
  - search_vs_rag
  - placebo_vs_control
  - pragmatics_vs_control
# Row 1 of `cqs plan --study ladder --budget 150 --effect 0.75`, which leaves a tenth to spare.
repeats: 3
panel: rotate
passes: 2
