# The twins of packs/acs/products.yaml, in the same order.

- context_id: ACS-OPS-002  # twin of ACS-PER-001
  category: field_operations
  latitude: none
  triggers: [period_estimate, 5-year, acs5, multiyear, time_period]
  context_text: >-
    In its early years the American Community Survey reached people in three ways, one after
    another: a paper form in the mail, then a telephone call, then a visit from an interviewer. An
    online form joined them in 2013, which made collection simpler and cheaper. The outgoing calls
    were stopped in October 2017, as they had grown costly. The telephone did not vanish
    altogether, because a person who rings the toll-free help line can still give answers to the
    staff there.
  thread_edges:
    - {target: ACS-HIS-006, edge_type: relates_to}
    - {target: ACS-PUB-003, edge_type: relates_to}
    - {target: ACS-PPL-001, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > How Are ACS Data Collected?"
        extraction_method: llm_assisted

- context_id: ACS-HIS-005  # twin of ACS-PER-002
  category: history
  latitude: wide
  triggers: [product_choice, 1-year, 1yr_acs, acs1, single_year, product_selection, which_product,
    1-year_vs_5-year]
  context_text: >-
    The first census of the United States was taken under an act that Congress passed in March
    1790. No statistical office existed, so the job went to the marshals of the federal judicial
    districts, who hired assistants to ride from door to door. The government supplied no printed
    forms, and the assistants ruled their own sheets on whatever paper they had. The finished lists
    were posted in two public spots for neighbors to inspect, and the totals were sent on to the
    President.
  thread_edges:
    - {target: ACS-TEC-003, edge_type: relates_to}
    - {target: ACS-ARC-001, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-TEC-003  # twin of ACS-THR-001
  category: technology
  latitude: none
  triggers: [population_threshold, 1yr_acs, 1-year, threshold, data_availability,
    product_availability, supplemental_estimates, 3-year]
  context_text: >-
    Herman Hollerith worked for the Census Office on the 1880 census and saw how slowly clerks
    tallied the returns by hand. He devised an electric machine that read holes punched in cards: a
    pin passing through a hole dipped into a cup of mercury, closed a circuit and moved a dial
    forward by one. The office rented his machines for the 1890 census. Hollerith founded the
    Tabulating Machine Company in 1896, and in 1911 it was merged into the firm that later took the
    name International Business Machines.
  thread_edges:
    - {target: ACS-HIS-005, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-HIS-006  # twin of ACS-REL-001
  category: history
  latitude: narrow
  triggers: [release_schedule, release_date, latest_release, latest_data, most_recent,
    current_data, vintage, timeliness, monthly, forecast, quarterly, temporal, temporal_comparison]
  context_text: >-
    The word census comes from Latin. In the Roman Republic two magistrates called censors kept the
    register of citizens and their property, and closed each registration with a rite of
    purification known as the lustrum. Because they also watched over public morals, their title
    gave English the word censorship. Among modern nations, Sweden began regular tabulations from
    parish registers in 1749, the United States held its first census in 1790, and Great Britain
    followed in 1801 under the direction of John Rickman.
  thread_edges:
    - {target: ACS-HIS-005, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-PUB-002  # twin of ACS-REL-002
  category: publications
  latitude: none
  triggers: [2020_1yr, 2020, 2020_acs_1-year, 2020_acs, covid, pandemic, experimental_estimates,
    temporal, temporal_comparison, time_series, trend, change_over_time, year_over_year,
    disrupted_year]
  context_text: >-
    At the Paris Exposition of 1900, W. E. B. Du Bois showed a set of some sixty charts that he and
    his students at Atlanta University had drawn by hand, partly from census volumes. Done in ink
    and bright watercolor, with spirals and folded bars, they formed part of an exhibit on Black
    American life that was honored by the fair's judges. Du Bois afterward wrote a study of Black
    farmers for a census bulletin of 1904. The charts went to the Library of Congress, and more
    than a century later they were published in color as a book.
  thread_edges:
    - {target: ACS-ARC-001, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-PUB-003  # twin of ACS-SRC-001
  category: publications
  latitude: narrow
  triggers: [decennial_census, decennial, 2020_census, 2010_census, census_2000, long_form,
    data_source, residence_rules, seasonal_population]
  context_text: >-
    The census of 2000 was the first to be promoted with paid advertising. For the previous half
    century the Bureau had relied on public service announcements, arranged through the Advertising
    Council and aired whenever broadcasters had time to spare. The paid campaign was led by the
    agency Young and Rubicam and ran in seventeen languages, on television and radio, in print and
    on billboards. Ten years later the Bureau bought a commercial during the Super Bowl and
    sponsored a stock car, driven by Greg Biffle, in three NASCAR races.
  thread_edges:
    - {target: ACS-PPL-002, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-PPL-002  # twin of ACS-SRC-002
  category: people
  latitude: wide
  triggers: [population, total_population, population_count, population_estimates,
    population_growth]
  context_text: >-
    Francis Amasa Walker directed the censuses of 1870 and 1880. He had served as a staff officer
    in the Civil War, had been wounded at Chancellorsville and had spent time as a prisoner, and he
    was not yet thirty when he took charge of the Census Office. His Statistical Atlas of 1874 won
    wide admiration for its colored plates. Walker also taught political economy at Yale, became
    president of MIT in 1881, a post that he held until his death, and was the first president of
    the American Economic Association.
  thread_edges:
    - {target: ACS-PUB-004, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.
