- context_id: ACS-UNI-001
  category: tables
  latitude: narrow
  triggers: [universe, denominator, table, variable, citation, reproducibility, education,
    educational_attainment]
  context_text: >-
    Read a table's universe before using it, and give that universe with the result. Tables count
    different things (people, households, housing units, or only those above some age), and the
    wrong base yields a plausible but false rate. Take the denominator from the same table as the
    numerator; school enrollment, for instance, is tabulated from age 3. A variable code has a
    meaning only within its own release, because the lines of a profile are sometimes renumbered,
    so read the label that comes back.
  thread_edges:
    - {target: ACS-MOE-003, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 1. Understanding the ACS > What Is the ACS?
        extraction_method: llm_assisted
      - document: acs-api-handbook-2020
        section: 2. Working With the Census Data API
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: School Enrollment
        extraction_method: llm_assisted
    limitations: >-
      The cited sections explain universes and variable codes. The renumbering is seen in the 2019
      and 2024 profiles' lists of variables.

- context_id: ACS-INC-001
  category: definitions
  latitude: narrow
  triggers: [income, median_household_income, household_income, family_income, per_capita_income,
    earnings, wages]
  context_text: >-
    Say which income measure you are quoting, and use the household median (B19013) for a typical
    household unless another is wanted. Household income adds up everyone aged 15 or older at the
    address, related or not. Family income leaves out people who live alone or only with
    nonrelatives, so it usually runs higher; earnings are only wages and self-employment income;
    means are pulled up by the richest, and the per capita mean is spread over children too. All
    refer to the twelve months before the interview and omit capital gains and noncash aid such as
    food stamps, so none measures wealth.
  thread_edges:
    - {target: ACS-DOL-001, edge_type: inherits}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-subject-definitions-2023
        section: Income in the Past 12 Months
        extraction_method: llm_assisted
    synthesis_note: >-
      The definitions are the Bureau's; the default measure, its table code and the remark on
      means are the pack's own.

- context_id: ACS-POV-001
  category: definitions
  latitude: none
  triggers: [poverty, poverty_rate, poverty_threshold, low_income]
  context_text: >-
    Compute a poverty rate over the table's own poverty universe, and not over an area's whole
    population. That base, the first line of B17001 or S1701, omits people in institutions,
    barracks and college dormitories, and unrelated children under 15. A person is poor when
    family income falls below a threshold set by family size and composition. The thresholds are
    identical nationwide, whatever local prices are, and noncash benefits do not count. Students
    living off campus are included, which can lift the rate in a college town. Say whether a rate
    is for people or for families.
  thread_edges:
    - {target: ACS-GRP-001, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-subject-definitions-2023
        section: Poverty Status in the Past 12 Months
        extraction_method: llm_assisted
    synthesis_note: >-
      The table codes and the inference about college towns are the pack's own.

- context_id: ACS-HLT-001
  category: definitions
  latitude: narrow
  triggers: [health_insurance, uninsured, insurance, health_coverage, medicaid, medicare]
  context_text: >-
    Describe ACS health insurance figures as coverage at the time of the interview, in most tables
    among civilians who do not live in institutions. They do not show who went without insurance
    for a whole year, so surveys that ask that will disagree. A person can hold several kinds of
    coverage, so private and public shares must not be added; take the uninsured share directly
    from the table. Someone with only Indian Health Service care counts as uninsured. The question
    began in 2008, and the first 5-year figures are for 2008-2012. An eligibility edit came in
    2009, so only the re-run 2008 estimates compare with later years.
  thread_edges:
    - {target: ACS-UNI-001, edge_type: inherits}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-subject-definitions-2023
        section: Health Insurance Coverage
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 1. Understanding the ACS > History of the ACS
        extraction_method: llm_assisted
    synthesis_note: >-
      The definitions are the Bureau's; the contrast with other surveys follows from them.

- context_id: ACS-EMP-001
  category: definitions
  latitude: narrow
  triggers: [employment, unemployment, unemployment_rate, labor_force, jobs, workers]
  context_text: >-
    Calculate the unemployment rate as the unemployed divided by the civilian labor force, not by
    everyone aged 16 and over. People who are neither working nor looking for work are outside the
    labor force and belong in neither part. The ACS asks about the week before each interview, all
    year round, so it gives no monthly rate. Its employment-status tables count workers where they
    live; for those who work in an area, use the tables by place of work. Expect it to differ from
    the official Bureau of Labor Statistics rate, and send users there for current conditions.
  thread_edges:
    - {target: ACS-UNI-001, edge_type: inherits}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-subject-definitions-2023
        section: Employment Status > Unemployment Rate
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Employment Status > Comparability
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Place of Work
        extraction_method: llm_assisted
    synthesis_note: >-
      The definitions are the Bureau's; the referral for current conditions is the pack's own
      advice.

- context_id: ACS-RAC-001
  category: definitions
  latitude: narrow
  triggers: [race, racial, ethnicity, hispanic, latino, hispanic_origin]
  context_text: >-
    Specify the groups exactly when reporting by race, and keep Hispanic origin apart as a separate
    question. Hispanic people can belong to any race, so the Hispanic category overlaps the race
    categories and must not be added to them, unless a table has crossed the two. Say whether a
    group is that race alone or also in combination with others. Tables repeated by group end in a
    letter from A to I; H is White alone and not Hispanic. Small groups carry wide margins, so test
    any gap. The question was revised in 2020, and shifts across that year partly reflect the
    revision.
  thread_edges:
    - {target: ACS-CMP-001, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-subject-definitions-2023
        section: Race
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Hispanic or Latino Origin
        extraction_method: llm_assisted
      - document: acs-api-handbook-2020
        section: 2. Working With the Census Data API
        extraction_method: llm_assisted

- context_id: ACS-HSG-001
  category: definitions
  latitude: narrow
  triggers: [housing, rent, gross_rent, home_value, housing_cost, cost_burden, affordability,
    homeownership, tenure]
  context_text: >-
    Present ACS rents and home values as what current occupants report, not as today's market
    prices. Gross rent adds utilities and fuel to the contract rent and takes in long-standing
    leases, so it often differs from advertised rents. Value is the owner's own guess at a selling
    price. Base a homeownership rate on occupied units, leaving out vacant ones. Cost burden
    conventionally means spending over 30 percent of household income on housing; remove the cases
    marked not computed from the denominator first, or the share comes out too low.
  thread_edges:
    - {target: ACS-DOL-001, edge_type: inherits}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-subject-definitions-2023
        section: Gross Rent
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Gross Rent as a Percentage of Household Income
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Value
        extraction_method: llm_assisted
    synthesis_note: >-
      The definitions are the Bureau's; the contrast with market prices and the choice of
      denominators are common practice.

- context_id: ACS-GRP-001
  category: group_quarters
  latitude: wide
  triggers: [group_quarters, dormitory, college_town, prison, nursing_home, military,
    institutionalized, homeless]
  context_text: >-
    Check for a prison, campus, barracks or nursing home when a small area's profile looks odd.
    Residents of such group quarters are in the total population but in no household, so they
    shape age, sex and employment figures while staying out of household income. One large
    facility can dominate a tract or a rural county. Their numbers are controlled only for whole
    states, so local estimates can stray from census counts. People living on the street are not
    surveyed at all, which makes the ACS unfit for counting homelessness.
  provenance:
    confidence: interpreted
    sources:
      - document: acs-general-handbook-2020
        section: 9. Differences Between the ACS and the Decennial Census > Group Quarters
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Employment Status > Limitation of the Data
        extraction_method: llm_assisted
      - document: acs-subject-definitions-2023
        section: Household Type and Relationship
        extraction_method: llm_assisted
    synthesis_note: >-
      The coverage and controls are the Bureau's; the conclusion about homelessness follows from
      them.
