- context_id: ACS-PER-001
  category: period_estimates
  latitude: none
  triggers: [period_estimate, 5-year, acs5, multiyear, time_period]
  context_text: >-
    Name a 5-year estimate by its whole period, such as 2020-2024, never by its last or middle
    year. Interviews from all sixty months are pooled and weighted as one sample, so the figure
    describes conditions across that span and no single date within it. That pooling is what buys
    the smaller margins and the coverage of every area. The price is lag: where things have been
    changing fast, the estimate trails the present, and a user who asked about now should be told
    so.
  thread_edges:
    - {target: ACS-REL-001, edge_type: relates_to}
    - {target: ACS-SRC-001, edge_type: relates_to}
    - {target: ACS-CMP-003, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 3. Understanding and Using ACS Single-Year and Multiyear Estimates > Understanding Period Estimates
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 3. Understanding and Using ACS Single-Year and Multiyear Estimates > Deciding Which ACS Estimate to Use
        extraction_method: llm_assisted

- context_id: ACS-PER-002
  category: product_choice
  latitude: wide
  triggers: [product_choice, 1-year, 1yr_acs, acs1, single_year, product_selection, which_product,
    1-year_vs_5-year]
  context_text: >-
    Where both products exist, choose the 1-year estimate for timeliness and the 5-year estimate
    for precision, and say which you chose and why. One year of interviews follows recent change
    but rests on about a fifth of the sample, so its margins are wider. For a broad measure in an
    area that qualifies, it is usually precise enough. For a small subgroup, even within a big city
    or a state, check the margin and move to the 5-year figure if it is too wide for the purpose.
  thread_edges:
    - {target: ACS-THR-001, edge_type: relates_to}
    - {target: ACS-CMP-002, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 3. Understanding and Using ACS Single-Year and Multiyear Estimates > Deciding Which ACS Estimate to Use
        extraction_method: llm_assisted
    synthesis_note: >-
      The handbook gives the trade-off and no fixed rule; the default for broad measures is the
      pack's reading of it.

- context_id: ACS-THR-001
  category: publication_thresholds
  latitude: none
  triggers: [population_threshold, 1yr_acs, 1-year, threshold, data_availability,
    product_availability, supplemental_estimates, 3-year]
  context_text: >-
    Use standard 1-year estimates only for areas with at least 65,000 people, and turn to the
    5-year product for anything smaller. A single year yields too few interviews in a small area,
    so nothing is published there, and tracts, block groups and ZIP Code areas never qualify.
    Check the area's population for the year in question, since areas cross the line as they grow.
    From 20,000 people up there are simplified 1-year Supplemental Estimates (the K tables). The
    3-year series ended with 2011-2013.
  thread_edges:
    - {target: ACS-PER-002, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 3. Understanding and Using ACS Single-Year and Multiyear Estimates
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 2. Geographic Areas Covered in the ACS
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 12. Glossary > Supplemental Estimates
        extraction_method: llm_assisted

- context_id: ACS-REL-001
  category: release_dates
  latitude: narrow
  triggers: [release_schedule, release_date, latest_release, latest_data, most_recent,
    current_data, vintage, timeliness, monthly, forecast, quarterly, temporal, temporal_comparison]
  context_text: >-
    Answer a request for current figures with the newest release that exists, and state the period
    it covers. ACS results normally appear once a year, after collection has closed: the 1-year
    tables usually in September of the next year, the 5-year tables that December or somewhat
    later. The 1-year series starts with 2005 and the 5-year series with 2005-2009. There are no
    monthly or quarterly figures, none for the year in progress and no forecasts. If the year asked
    for is not out, say so and offer the latest one instead of extrapolating.
  thread_edges:
    - {target: ACS-PER-002, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 1. Understanding the ACS > When Are ACS Data Released?
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives the years of release. The months are customary, are not in it, and have
      slipped in some years.

- context_id: ACS-REL-002
  category: release_dates
  latitude: none
  triggers: [2020_1yr, 2020, 2020_acs_1-year, 2020_acs, covid, pandemic, experimental_estimates,
    temporal, temporal_comparison, time_series, trend, change_over_time, year_over_year,
    disrupted_year]
  context_text: >-
    Leave 2020 out of any 1-year series, because no standard 1-year estimates were released for it.
    The pandemic cut the number of interviews, and those who did respond were unrepresentative, so
    the Bureau issued only experimental tables, weighted by another method and not comparable with
    other years. Measure change only between years that have a standard release, and mark the gap.
    Do not pass off the 2016-2020 5-year figure as the year 2020. The 5-year releases that include
    2020 are valid; their weights were modified, and their margins tend to be wider.
  thread_edges:
    - {target: ACS-CMP-002, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-accuracy-5year-2019-2023
        section: Revised Methodology for 2019-2023 ACS 5-year HU Weighting
        extraction_method: llm_assisted
      - document: acs-accuracy-5year-2019-2023
        section: Increase to 5-Year Margins of Error Containing Data Collected in 2020
        extraction_method: llm_assisted
    limitations: >-
      The cited sections cover the bias, the experimental products and the 5-year changes. That
      the standard release was withheld, and is not to be replaced by the experimental tables,
      comes from a Bureau notice that this item was not checked against.

- context_id: ACS-SRC-001
  category: source_choice
  latitude: narrow
  triggers: [decennial_census, decennial, 2020_census, 2010_census, census_2000, long_form,
    data_source, residence_rules, seasonal_population]
  context_text: >-
    Send questions about social and economic conditions to the ACS, and questions about complete
    counts to the decennial census. Since 2010 the census has asked only the basics: age, sex,
    race, Hispanic origin, relationship and whether the home is owned. Income, education, work and
    the other long-form subjects were last collected there in 2000 and now come from the ACS. Tell
    the user when you switch source. The census places people at their usual home on April 1,
    while the ACS counts any stay of over two months, so the two can disagree in seasonal areas.
  thread_edges:
    - {target: ACS-SRC-002, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 9. Differences Between the ACS and the Decennial Census > Residence Rules and Reference Periods
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 4. Making Comparisons With ACS Data > Comparisons With Data From the 2000 Census
        extraction_method: llm_assisted

- context_id: ACS-SRC-002
  category: source_choice
  latitude: wide
  triggers: [population, total_population, population_count, population_estimates,
    population_growth]
  context_text: >-
    Give an ACS population total as a survey estimate for its period, and mention the Population
    Estimates Program when an official count is what matters. The ACS was built to measure what
    people and homes are like, and it borrows its totals from that program by weighting. A 5-year
    total matches the average over its five years, so it runs behind in a growing area. Tracts
    have no such control, which leaves their counts much noisier. To measure growth between
    censuses, use the official annual estimates.
  thread_edges:
    - {target: ACS-MOE-004, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 1. Understanding the ACS > What Is the ACS?
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 1. Understanding the ACS > Population Controls
        extraction_method: llm_assisted
