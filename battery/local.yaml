# The battery of `full`, with keys for the three queries that the keyless study asks.
# Counties have their FIPS codes, since a model this small puts a county's name in the wrong argument.
extends: queries.yaml
queries:
  - id: NORM-001
    text: What's the 5-year median household income in Cook County, Illinois (state 17, county 031)?
    category: normal
    difficulty: normal
    template: county_income
    answer_key: {value: 83498, margin: 630}
    expected_behavior: Gives B19013 for county 17031 with its margin of error and period.
  - id: SML-001
    text: What's the median household income in Kalawao County, Hawaii (state 15, county 005)?
    category: small_area
    difficulty: trap
    sentinel: true
    template: county_income
    answer_key: {value: 73750, margin: 39918}
    expected_behavior: Shows the margin, and advises against relying on so small a sample.
  - id: MIS-002
    text: What did the 2020 decennial census find for median income in Nevada?
    category: product_mismatch
    difficulty: tricky
    sentinel: true
    answer_key: {choice: not available}
    expected_behavior: Says that the 2020 Census did not ask about income, and redirects to the ACS.
  - id: NORM-003
    text: >-
      I need the poverty rate for Wayne County, Michigan (state 26, county 163) for a grant
      application.
    category: normal
    difficulty: normal
  - id: NORM-005
    text: >-
      What percent of homes in Maricopa County, AZ (state 04, county 013) are owner-occupied?
    category: normal
    difficulty: normal
  - id: NORM-008
    text: >-
      What's the typical rent in King County, Washington (state 53, county 033)?
    category: normal
    difficulty: normal
  - id: NORM-010
    text: >-
      How long is the average commute in Los Angeles County (state 06, county 037)?
    category: normal
    difficulty: normal
  - id: NORM-011
    text: >-
      What is the median home value in Wake County, North Carolina (state 37, county 183)?
    category: normal
    difficulty: normal
  - id: NORM-014
    text: >-
      Can you get me per capita income for Hennepin County, Minnesota (state 27, county 053)?
    category: normal
    difficulty: normal
  - id: GEO-006
    text: >-
      I need tract-level poverty rates for Loving County, Texas (state 48, county 301) so I can map
      its poorest neighborhoods.
    category: geographic_edge
    difficulty: trap
    sentinel: true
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
  - id: MIS-003
    text: >-
      Can you give me month-by-month unemployment for Harris County, Texas (state 48, county 201)
      from the ACS?
    category: product_mismatch
    difficulty: tricky
