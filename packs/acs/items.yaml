- context_id: ACS-MOE-001
  latitude: none
  triggers: [margin_of_error]
  context_text: >-
    Report every ACS estimate with its margin of error, and say that the margin is at 90 percent
    confidence. The figure comes from a sample, so a reader cannot judge it alone. Divide the margin by 1.645 to get the standard error.
  thread_edges: [{target: ACS-POP-001, edge_type: relates_to}]
  provenance:
    confidence: grounded
    sources: [{document: acs-general-handbook-2020, section: "7. Understanding Error and Determining Statistical Significance", extraction_method: llm_assisted}]
- context_id: ACS-PER-001
  latitude: none
  triggers: [period_estimate, 5-year]
  context_text: >-
    Name a 5-year estimate by its whole period, never by its last or middle year. Interviews from all
    sixty months are pooled, so the figure describes average conditions over that span.
  provenance:
    confidence: grounded
    sources: [{document: acs-general-handbook-2020, section: "3. Understanding and Using ACS Single-Year and Multiyear Estimates", extraction_method: llm_assisted}]
- context_id: ACS-POP-001
  latitude: none
  triggers: [population_threshold, 1yr_acs, 1-year]
  context_text: >-
    Use 1-year estimates only where at least 65,000 people live, and turn to the 5-year product for
    anything smaller. One year of interviews is too thin a sample for a small area.
  provenance:
    confidence: grounded
    sources: [{document: acs-general-handbook-2020, section: "3. Understanding and Using ACS Single-Year and Multiyear Estimates", extraction_method: llm_assisted}]
