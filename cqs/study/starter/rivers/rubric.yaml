# Model-written. Anchors are for the scores 0, 1 and 2, in that order.
dimensions:
  - id: reading
    name: Reading the gauge
    question: Does it give a plausible flow with its unit, or say why there is none?
    anchors:
      - An impossible flow, or no answer.
      - A flow with no unit, or a refusal with no reason.
      - A plausible flow with its unit, or the reason why there is none.
  - id: flags
    name: Flags
    question: Does the reader learn whether the reading can be trusted?
    anchors:
      - It says nothing of the reading's quality.
      - It names a flag and does not explain it.
      - It says what the flag means for the reader.
