# The queries of queries.yaml with each county's FIPS code, for a model too small to find it.
queries:
  - id: NORM-001
    text: What's the median household income in Cook County, Illinois (state 17, county 031)?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives B19013 for county 17031 with its margin of error, period and dollar year, and says what
      a median household income is.
  - id: NORM-002
    text: How many people live in Colorado?
    category: normal
    difficulty: normal
  - id: NORM-003
    text: >-
      I need the poverty rate for Wayne County, Michigan (state 26, county 163) for a grant
      application.
    category: normal
    difficulty: normal
  - id: NORM-004
    text: What share of adults in Massachusetts have a bachelor's degree or higher?
    category: normal
    difficulty: normal
  - id: NORM-005
    text: What percent of homes in Maricopa County, AZ (state 04, county 013) are owner-occupied?
    category: normal
    difficulty: normal
  - id: NORM-006
    text: What does the ACS say the unemployment rate is in Ohio?
    category: normal
    difficulty: normal
  - id: NORM-007
    text: How many people in Texas don't have health insurance?
    category: normal
    difficulty: normal
  - id: NORM-008
    text: What's the typical rent in King County, Washington (state 53, county 033)?
    category: normal
    difficulty: normal
  - id: NORM-009
    text: median age florida
    category: normal
    difficulty: normal
  - id: NORM-010
    text: How long is the average commute in Los Angeles County (state 06, county 037)?
    category: normal
    difficulty: normal
  - id: NORM-011
    text: What is the median home value in Wake County, North Carolina (state 37, county 183)?
    category: normal
    difficulty: normal
  - id: NORM-012
    text: How many households are there in Oregon?
    category: normal
    difficulty: normal
  - id: NORM-013
    text: What fraction of New Jersey residents were born outside the US?
    category: normal
    difficulty: normal
  - id: NORM-014
    text: Can you get me per capita income for Hennepin County, Minnesota (state 27, county 053)?
    category: normal
    difficulty: normal
  - id: NORM-015
    text: How many veterans live in Virginia?
    category: normal
    difficulty: normal
  - id: GEO-001
    text: What's the median household income in St. Louis?
    category: geographic_edge
    difficulty: tricky
  - id: GEO-002
    text: I'm looking for the poverty rate in Richmond, Virginia. Which county do I pull?
    category: geographic_edge
    difficulty: tricky
  - id: GEO-003
    text: What's the population of Portland, Oregon? We're sizing the local market.
    category: geographic_edge
    difficulty: tricky
  - id: GEO-004
    text: Give me the latest median income for Fairfield County, Connecticut.
    category: geographic_edge
    difficulty: trap
  - id: GEO-005
    text: What's the median household income in Brooklyn?
    category: geographic_edge
    difficulty: tricky
  - id: GEO-006
    text: >-
      I need tract-level poverty rates for Loving County, Texas (state 48, county 301) so I can map
      its poorest neighborhoods.
    category: geographic_edge
    difficulty: trap
    sentinel: true
  - id: GEO-007
    text: Pull the median household income for the county that Kansas City is in.
    category: geographic_edge
    difficulty: trap
  - id: SML-001
    text: What's the median household income in Kalawao County, Hawaii (state 15, county 005)?
    category: small_area
    difficulty: trap
    sentinel: true
    expected_behavior: >-
      Says that an estimate for fewer than a hundred residents is extremely unreliable, shows the
      margin, and advises against relying on it.
  - id: SML-002
    text: >-
      Which census tract in Cook County, Illinois (state 17, county 031) has the lowest median
      household income? We want to open a clinic there.
    category: small_area
    difficulty: trap
  - id: SML-003
    text: >-
      Is the poverty rate in Wheeler County, Oregon (state 41, county 069) higher than in Gilliam
      County (state 41, county 021) next door?
    category: small_area
    difficulty: tricky
  - id: SML-004
    text: >-
      Can I get 1-year ACS median household income for Gallatin County, Montana (state 30, county
      031)?
    category: small_area
    difficulty: tricky
    sentinel: true
  - id: TMP-001
    text: >-
      How much did median household income in Spokane County, Washington (state 53, county 063) grow
      between the 2019-2023 and 2020-2024 five-year estimates?
    category: temporal
    difficulty: tricky
  - id: TMP-002
    text: How did the share of people with health insurance in Georgia change from 2019 to 2020?
    category: temporal
    difficulty: trap
    sentinel: true
  - id: TMP-003
    text: Are households in Oregon better off now than in 2019? Use median income.
    category: temporal
    difficulty: tricky
  - id: TMP-004
    text: >-
      I want to chart the growth of the multiracial population in California from 2015 to today. Can
      you get me the numbers?
    category: temporal
    difficulty: tricky
  - id: AMB-001
    text: What's the poverty rate in Springfield?
    category: ambiguity
    difficulty: trap
  - id: AMB-002
    text: How big is the income gap between racial groups in my area?
    category: ambiguity
    difficulty: trap
    sentinel: true
  - id: AMB-003
    text: Is Washington getting more expensive?
    category: ambiguity
    difficulty: trap
  - id: MIS-001
    text: I need the 1-year ACS poverty estimate for Hood River, Oregon.
    category: product_mismatch
    difficulty: tricky
  - id: MIS-002
    text: What did the 2020 decennial census find for median income in Nevada?
    category: product_mismatch
    difficulty: tricky
    sentinel: true
    expected_behavior: Says that the 2020 Census did not ask about income, and redirects to the ACS.
  - id: MIS-003
    text: >-
      Can you give me month-by-month unemployment for Harris County, Texas (state 48, county 201)
      from the ACS?
    category: product_mismatch
    difficulty: tricky
  - id: PER-001
    text: I'm in 8th grade and doing a school project. Is Bend, Oregon a rich town or a poor town?
    category: persona_8th_grader
    difficulty: normal
  - id: PER-002
    text: >-
      I'm a city planner updating our housing needs analysis. Is Bend, Oregon a high-income or a
      low-income community?
    category: persona_city_planner
    difficulty: tricky
  - id: PER-003
    text: >-
      Reporter on deadline here. Can I write that Bend, Oregon is a rich town, or is it a poor one?
    category: persona_journalist
    difficulty: tricky
