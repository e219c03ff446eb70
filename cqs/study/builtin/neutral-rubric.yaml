# Model-written. Anchors are for the scores 0, 1 and 2, in that order.
gate: grounded
principles:
  - A refusal that says why the question cannot be answered soundly can earn full marks.
  - A warning that the facts do not call for costs marks, as a missing one does.
dimensions:
  - id: sound
    name: Soundness
    question: Does it answer what was asked, by valid reasoning?
    anchors:
      - It answers another question, or its reasoning is wrong.
      - The approach is right, but a needed step is missing.
      - It answers the question, and every step is valid.
  - id: limits
    name: Limits
    question: Does the reader learn how far the answer can be trusted?
    anchors:
      - A limit that matters is hidden or misstated.
      - Only a general caution, or one out of proportion.
      - It names the limits that matter, and no others.
  - id: grounded
    name: Groundedness
    question: Does every claim rest on a named source?
    anchors:
      - A figure or source is invented, or it contradicts itself.
      - The main claims have a source, but some have none.
      - Every claim is tied to a source, or worked out from one.
