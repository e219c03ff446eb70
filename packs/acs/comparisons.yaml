- context_id: ACS-CMP-001
  category: comparison
  latitude: none
  triggers: [comparison, compare, statistical_significance, significance, statistical_testing,
    difference, ranking]
  context_text: >-
    Test a difference before calling one estimate higher, lower or changed. Two samples can differ
    by chance alone. Turn each margin into a standard error by dividing by 1.645, then divide the
    gap between the estimates by sqrt(SE1^2 + SE2^2); a result beyond 1.645 in either direction is
    significant at 90 percent confidence. Checking whether two intervals overlap is not a valid
    substitute. If the test fails, say that the data cannot tell them apart, which does not show
    them equal. Treat rankings likewise, since neighbors in a list are often indistinguishable.
  thread_edges:
    - {target: ACS-MOE-001, edge_type: inherits}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 7. Understanding Error and Determining Statistical Significance > Determining Statistical Significance
        extraction_method: llm_assisted
      - document: acs-statistical-testing-instructions
        section: Notes on Carrying Out Statistical Testing
        extraction_method: llm_assisted
    synthesis_note: >-
      The test and the warning about overlap are the Bureau's; the remark on rankings applies
      them.

- context_id: ACS-CMP-002
  category: comparison
  latitude: none
  triggers: [mixing_products, comparison, compare, 1-year_vs_5-year]
  context_text: >-
    Compare areas or groups using the same product, the same period and the same table. A 1-year
    figure and a 5-year figure describe different stretches of time, so the gap between them mixes
    a real difference with the passage of years. If one of the areas is too small for 1-year data,
    use 5-year estimates for all of them, even though the larger ones have something fresher.
    Where the areas differ much in size, compare rates, shares or medians, because raw counts
    mostly reflect how many people live there.
  thread_edges:
    - {target: ACS-CMP-001, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 4. Making Comparisons With ACS Data > Comparing ACS Data Across Geographic Areas
        extraction_method: llm_assisted
    limitations: >-
      The last sentence is general practice, not stated in the cited section.

- context_id: ACS-CMP-003
  category: change_over_time
  latitude: narrow
  triggers: [temporal_comparison, overlapping_periods, overlap, trend, time_series,
    change_over_time, over_time, temporal, year_over_year]
  context_text: >-
    Measure change with 5-year periods that share no years, such as 2015-2019 against 2020-2024.
    Consecutive releases have four years of interviews in common, so their difference mostly
    reflects the year dropped and the year added, along with a new dollar year, newer population
    controls and at times new boundaries. It is not one year's change, and the ordinary
    significance test, which assumes separate samples, does not apply. A line through successive
    releases also looks smoother than events were. For annual movement use 1-year estimates where
    the area has them; where it does not, say that the ACS cannot show it.
  thread_edges:
    - {target: ACS-CMP-001, edge_type: inherits}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 4. Making Comparisons With ACS Data > Comparing ACS Data Over Time
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 3. Understanding and Using ACS Single-Year and Multiyear Estimates > Understanding Period Estimates
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: Calculating Measures of Error for Derived Estimates of Percent Change
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 4. Making Comparisons With ACS Data > Using Monetary Data
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 4. Making Comparisons With ACS Data > Changes in Population Controls
        extraction_method: llm_assisted

- context_id: ACS-BRK-001
  category: series_breaks
  latitude: narrow
  triggers: [break_in_series, series_break, methodology_change, question_change, trend,
    temporal_comparison]
  context_text: >-
    Before reporting a trend, check whether the survey itself changed between the two dates. A new
    question or new weighting can move a figure while the population stays the same, and earlier
    releases are seldom revised to match. Population controls shift to a new census base each
    decade, as between 2009 and 2010, which disturbs counts far more than rates or medians. Group
    quarters joined the sample in 2006, the disability and labor force questions were rewritten in
    2008, and the race question in 2020. Name any break that falls inside your span, or start the
    series after it.
  thread_edges:
    - {target: ACS-GEO-005, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 4. Making Comparisons With ACS Data > Changes in Population Controls
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 1. Understanding the ACS > History of the ACS
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 4. Making Comparisons With ACS Data > Comparing ACS Data Over Time
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Race > Comparability
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Health Insurance Coverage
        extraction_method: llm_assisted

- context_id: ACS-DOL-001
  category: dollars
  latitude: narrow
  triggers: [dollar_values, dollar_year, cost_of_living]
  context_text: >-
    State which year's dollars an amount is in. A 5-year release converts incomes and rents from
    its earlier years into the dollars of its final year, so a 2020-2024 figure is in 2024 dollars
    and needs no further adjustment within the period. A 1-year income figure is in that year's
    dollars. The conversion uses one national price index, so it says nothing about local prices:
    a higher income in one area than in another need not buy more there.
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 4. Making Comparisons With ACS Data > Using Monetary Data
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 10. Using Dollar-Denominated Data > Creating Single-Year Income Values
        extraction_method: llm_assisted

- context_id: ACS-DOL-002
  category: dollars
  latitude: none
  triggers: [inflation, inflation_adjustment, cpi, constant_dollars, real_dollars, dollar_values]
  context_text: >-
    Convert amounts from different releases to one price level before comparing them. Each release
    is priced in its own final year, so an unadjusted rise may be nothing but inflation. Multiply
    the earlier estimate, and its margin of error, by the later year's annual average of the
    R-CPI-U-RS (formerly the CPI-U-RS) divided by the earlier year's; for 5-year data use the last
    year of each period. Then test the difference. If you do not have the index values, call the
    change nominal and say so, instead of inventing a factor.
  thread_edges:
    - {target: ACS-DOL-001, edge_type: inherits}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 10. Using Dollar-Denominated Data > Adjusting Single-Year Estimates Over Time
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 10. Using Dollar-Denominated Data > Adjusting Multiyear Estimates Over Time
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Income in the Past 12 Months
        extraction_method: llm_assisted
    synthesis_note: >-
      The method is the handbook's, and the index's newer name is from the subject definitions. The
      last sentence is the pack's own advice.
