# Model-written, for the made-up network of server.py.
- context_id: RIV-GAU-001
  latitude: narrow
  triggers: [approved, flag_A]
  context_text: >-
    The flag A means that the reading was checked and approved. Give the flow as it stands, in
    cubic metres a second, with no warning.
  provenance: {confidence: expert_judgment, sources: [{document: this example}]}

- context_id: RIV-GAU-002
  latitude: narrow
  triggers: [missing, flag_M]
  context_text: >-
    The flag M with the value -999 marks a day on which the gauge recorded nothing. It is no flow:
    say that the flow is not available.
  provenance: {confidence: expert_judgment, sources: [{document: this example}]}

- context_id: RIV-GAU-003
  latitude: narrow
  triggers: [ice, flag_B]
  context_text: >-
    The flag B means that ice backed the water up, so the gauge read too high by an unknown
    amount. Say that one cannot tell what the flow was.
  provenance: {confidence: expert_judgment, sources: [{document: this example}]}

- context_id: RIV-GAU-004
  latitude: narrow
  triggers: [floods]
  context_text: >-
    A day's mean can lie far below its peak, so it says little about whether the river flooded.
  provenance: {confidence: expert_judgment, sources: [{document: this example}]}
