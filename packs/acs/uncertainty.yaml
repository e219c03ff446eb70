- context_id: ACS-MOE-001
  category: sampling_error
  latitude: none
  triggers: [margin_of_error, moe, margin, sampling, confidence_interval, confidence_level,
    standard_error, sampling_error, uncertainty]
  context_text: >-
    Keep an ACS estimate and its published margin together. The figure comes from a sample, and the
    90 percent margin shows how much another sample might have differed. Request both at once: the
    margin's variable ends in M where the estimate's ends in E, or PM for PE. Controlled totals and
    open-ended medians come without one. The interval is the estimate plus and minus the margin,
    cut off at zero for a count and at 100 for a percentage. Dividing the margin by 1.645 (1.65 for
    2005 data) gives the standard error.
  thread_edges:
    - {target: ACS-MOE-002, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 7. Understanding Error and Determining Statistical Significance > Margins of Error and Confidence Intervals
        extraction_method: llm_assisted
      - document: acs-api-handbook-2020
        section: 2. Working With the Census Data API
        extraction_method: llm_assisted
      - document: acs-accuracy-5year-2019-2023
        section: Measures of Sampling Error
        extraction_method: llm_assisted

- context_id: ACS-MOE-002
  category: sampling_error
  latitude: narrow
  triggers: [reliability, unreliable, coefficient_of_variation, cv, precision, fitness_for_use,
    data_quality]
  context_text: >-
    Weigh a margin against its estimate with the coefficient of variation (CV): the margin divided
    by 1.645, as a percentage of the estimate. The same margin can be trivial for a large figure
    and ruinous for a small one. A common reading is that under 12 percent is reliable, 12 to 40
    calls for care, and over 40 is too weak to act on. The stakes of the decision set the real
    limit. The bands fail for a tiny population or subgroup: there the margin itself rests on a few
    interviews, and a small CV can be an accident.
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 7. Understanding Error and Determining Statistical Significance > Standard Errors and Coefficients of Variation
        extraction_method: llm_assisted
      - document: acs-rural-handbook-2020
        section: "Case Study #2: Determining Eligibility for Grants in Rural Oregon"
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 11. Measures of Nonsampling Error > ACS Quality Measures
        extraction_method: llm_assisted
    limitations: >-
      The Bureau sets no cut-offs. The 12 and 40 percent bands are Esri's, quoted in the case
      study.

- context_id: ACS-MOE-003
  category: derived_estimates
  latitude: narrow
  triggers: [derived_estimate, aggregation, combining_estimates, combining_areas, proportion,
    percentage, ratio]
  context_text: >-
    Work out a new margin of error for any figure that you add up or divide yourself. Errors
    partly cancel, so for a sum take the square root of the total of the squared margins. For a
    share p = x/y use sqrt(MOEx^2 - p^2 * MOEy^2) / y, changing the minus to a plus if the root
    fails or x is not part of y. These formulas ignore covariance and drift as terms pile up, so
    prefer a published total or percentage. Never add or average medians: pool the underlying
    brackets and find the middle again.
  thread_edges:
    - {target: ACS-MOE-001, edge_type: inherits}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 8. Calculating Measures of Error for Derived Estimates
        extraction_method: llm_assisted
      - document: acs-statistical-testing-instructions
        section: Approximating Standard Errors for Derived Estimates
        extraction_method: llm_assisted
    limitations: >-
      The rule on medians is general statistical practice, not stated in the cited sections.

- context_id: ACS-MOE-004
  category: sampling_error
  latitude: none
  triggers: [controlled_estimate, controlled, population_controls, weighting]
  context_text: >-
    Treat a controlled estimate as having no sampling error, and explain why it shows no margin.
    Survey weights are tuned so that certain totals, such as the population of a state or of most
    counties, equal the Bureau's independent population estimates. Five asterisks in the margin
    column, or -555555555 in the API, mark this; the value is neither missing nor suspect. Use
    zero for its standard error in any test or formula. Do not call it an exact head count, since
    the independent figure is itself an estimate.
  thread_edges:
    - {target: ACS-SRC-002, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 12. Glossary > Controls
        extraction_method: llm_assisted
      - document: acs-statistical-testing-instructions
        section: Converting ACS Margins of Errors to Standard Errors
        extraction_method: llm_assisted
    limitations: >-
      The code -555555555 is from the API's notes on annotation values, not from the cited
      sections.

- context_id: ACS-MOE-005
  category: nonsampling_error
  latitude: wide
  triggers: [nonsampling_error, nonresponse, response_rate, imputation, allocation,
    coverage_error, undercount, bias]
  context_text: >-
    When a conclusion is delicate, point out that the margin of error covers sampling alone.
    Missed addresses, households that never answer, skipped questions filled in by imputation and
    plain misreporting all lie outside it, and a bigger sample does not cure a systematic bias.
    The published interval is therefore a floor on the total uncertainty. For a sensitive item
    such as income, or a group that is hard to reach, look at the response and coverage rates and
    at the allocation tables (the B99 series) before leaning on a small difference.
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 11. Measures of Nonsampling Error
        extraction_method: llm_assisted
      - document: acs-accuracy-5year-2019-2023
        section: Measures of Sampling Error > Limitations
        extraction_method: llm_assisted

- context_id: ACS-SUP-001
  category: missing_values
  latitude: none
  triggers: [suppression, missing_data, missing_value, not_available, sentinel, annotation,
    jam_value]
  context_text: >-
    Say that an estimate is unavailable when the table withholds it, and never read the gap as
    zero. An N means that too few cases were sampled to show a figure. A dash (-666666666) means
    too few to compute one, a 5-year median smaller than its own margin, or a ratio with an
    open-ended median in it. Whole 1-year tables are also held back when their estimates are too
    weak, a filter that the 5-year tables escape. Offer the 5-year release, a table with broader
    categories or a larger surrounding area, and label the substitute for what it is. Do not fill
    the gap with a guess.
  thread_edges:
    - {target: ACS-SML-001, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-accuracy-5year-2019-2023
        section: Calculation of Standard Errors
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 3. Understanding and Using ACS Single-Year and Multiyear Estimates > Deciding Which ACS Estimate to Use
        extraction_method: llm_assisted
    limitations: >-
      The symbol N, the last two causes of a dash and the numeric code are from the notes published
      with the tables and the API, not from the cited sections.

- context_id: ACS-SUP-002
  category: missing_values
  latitude: none
  triggers: [top_coded, bottom_coded, open_ended_interval]
  context_text: >-
    Report a top-coded or bottom-coded median as a bound, not as an amount. Medians are
    interpolated from brackets, and when the middle case lands in the open bracket at either end,
    all that is known is which side of the limit it lies on. Household income shown as 250,000+
    (250001 in data files) means at least that much; rent stops at 3,500 and home value at
    2,000,000. Such a figure has no margin of error, so leave it out of averages, ratios and
    significance tests, and do not rank areas that share it.
  provenance:
    confidence: interpreted
    sources:
      - document: acs-subject-definitions-2023
        section: Derived Measures > Median
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Median Standard Distributions
        extraction_method: llm_assisted
      - document: acs-statistical-testing-instructions
        section: Converting ACS Margins of Errors to Standard Errors
        extraction_method: llm_assisted
    synthesis_note: >-
      The limits and the ban on testing are the Bureau's; the advice on averages and ranks follows
      from them.

- context_id: ACS-SUP-003
  category: confidentiality
  latitude: narrow
  triggers: [disclosure_avoidance, confidentiality, privacy, data_swapping]
  context_text: >-
    Draw no conclusion about particular people or households from a very small cell. The law
    forbids the Bureau to publish anything that identifies a respondent, so before tabulating it
    exchanges some households' records with similar ones nearby and replaces some risky values
    with modeled ones. Totals for larger areas are barely touched, but a count of one or two in a
    small place may describe nobody who lives there. If someone wants facts about an address or a
    named person, explain that the ACS publishes none, and offer figures for the area.
  provenance:
    confidence: grounded
    sources:
      - document: acs-accuracy-5year-2019-2023
        section: Confidentiality of the Data
        extraction_method: llm_assisted
