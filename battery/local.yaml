# The battery of `full`, with keys for the three queries that the keyless study asks.
# They give FIPS codes, since a model this small puts a county's name in the wrong argument.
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
