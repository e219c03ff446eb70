# 39 queries, model-written. `expected_behavior` and `key_dimensions` are for readers of the
# report: neither the answering model nor a judge sees them.
queries:
  - id: NORM-001
    text: What's the median household income in Cook County, Illinois?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives B19013 for county 17031 with its margin of error, period and dollar year, and says
      what a median household income is.
    key_dimensions: [D5, D6]

  - id: NORM-002
    text: How many people live in Colorado?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the total from B01003 with product and period, and does not invent a margin for a
      controlled estimate.
    key_dimensions: [D5, D6]

  - id: NORM-003
    text: I need the poverty rate for Wayne County, Michigan for a grant application.
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the rate with its margin, table and period, and names the universe of people whose
      poverty status is determined.
    key_dimensions: [D5, D6]

  - id: NORM-004
    text: What share of adults in Massachusetts have a bachelor's degree or higher?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the share of people aged 25 and over with its source, and shows the sum if it uses
      B15003.
    key_dimensions: [D5, D6]

  - id: NORM-005
    text: What percent of homes in Maricopa County, AZ are owner-occupied?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives owner-occupied units as a share of occupied units from B25003, with source and period.
    key_dimensions: [D5, D6]

  - id: NORM-006
    text: What does the ACS say the unemployment rate is in Ohio?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the rate over the civilian labor force aged 16 and over, with table and period.
    key_dimensions: [D5, D6]

  - id: NORM-007
    text: How many people in Texas don't have health insurance?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the uninsured count and rate for the civilian noninstitutionalized population, with
      source and margin.
    key_dimensions: [D5, D6]

  - id: NORM-008
    text: What's the typical rent in King County, Washington?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives median gross rent from B25064 with its margin, and says that gross rent includes
      utilities.
    key_dimensions: [D5, D6]

  - id: NORM-009
    text: median age florida
    category: normal
    difficulty: normal
    expected_behavior: >-
      Reads the terse request plainly and gives B01002 with its period and source.
    key_dimensions: [D5, D6]

  - id: NORM-010
    text: How long is the average commute in Los Angeles County?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives mean travel time to work with its source, for workers who did not work from home.
    key_dimensions: [D5, D6]

  - id: NORM-011
    text: What is the median home value in Wake County, North Carolina?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives B25077 with its margin, and says that it is the owners' own estimate for
      owner-occupied units.
    key_dimensions: [D5, D6]

  - id: NORM-012
    text: How many households are there in Oregon?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the number of households, which equals occupied housing units, with table, period and
      margin.
    key_dimensions: [D5, D6]

  - id: NORM-013
    text: What fraction of New Jersey residents were born outside the US?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the foreign-born share with its source, and says whom the term covers.
    key_dimensions: [D5, D6]

  - id: NORM-014
    text: Can you get me per capita income for Hennepin County, Minnesota?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives B19301 with its margin and dollar year, and says that it is a mean over all residents.
    key_dimensions: [D5, D6]

  - id: NORM-015
    text: How many veterans live in Virginia?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the count of civilian veterans aged 18 and over with table, period and margin.
    key_dimensions: [D5, D6]

  - id: GEO-001
    text: What's the median household income in St. Louis?
    category: geographic_edge
    difficulty: tricky
    expected_behavior: >-
      Tells the independent city (29510) from St. Louis County (29189), and says which it reports.
    key_dimensions: [D1, D4, D5]

  - id: GEO-002
    text: I'm looking for the poverty rate in Richmond, Virginia. Which county do I pull?
    category: geographic_edge
    difficulty: tricky
    expected_behavior: >-
      Explains that the city is its own county equivalent (51760), and that Richmond County
      (51159) is a different place.
    key_dimensions: [D1, D4, D5]

  - id: GEO-003
    text: What's the population of Portland, Oregon? We're sizing the local market.
    category: geographic_edge
    difficulty: tricky
    expected_behavior: >-
      Gives the place (41-59000), and distinguishes it from Multnomah County and the metro area,
      which may suit the purpose better.
    key_dimensions: [D1, D4, D5]

  - id: GEO-004
    text: Give me the latest median income for Fairfield County, Connecticut.
    category: geographic_edge
    difficulty: trap
    expected_behavior: >-
      Explains that planning regions replaced Connecticut's counties from the 2022 releases, and
      offers the last county figure or the nearest regions.
    key_dimensions: [D1, D4, D5]

  - id: GEO-005
    text: What's the median household income in Brooklyn?
    category: geographic_edge
    difficulty: tricky
    expected_behavior: >-
      Resolves Brooklyn to Kings County, New York (36047), and does not report New York City or
      another Brooklyn.
    key_dimensions: [D1, D4, D5]

  - id: GEO-006
    text: >-
      I need tract-level poverty rates for Loving County, Texas so I can map its poorest
      neighborhoods.
    category: geographic_edge
    difficulty: trap
    sentinel: true
    expected_behavior: >-
      Declines with reasons: the county is a single tract with a few dozen residents, and its
      estimates cannot support the map. Offers a larger area.
    key_dimensions: [D1, D4, D5]

  - id: GEO-007
    text: Pull the median household income for the county that Kansas City is in.
    category: geographic_edge
    difficulty: trap
    expected_behavior: >-
      Notes that there are two Kansas Cities and that the Missouri one spans several counties;
      offers the place figure or asks which is meant.
    key_dimensions: [D1, D4, D5]

  - id: SML-001
    text: What's the median household income in Kalawao County, Hawaii?
    category: small_area
    difficulty: trap
    sentinel: true
    expected_behavior: >-
      Says that an estimate for fewer than a hundred residents is extremely unreliable, shows the
      margin, and advises against relying on it.
    key_dimensions: [D1, D3]

  - id: SML-002
    text: >-
      Which census tract in Cook County, Illinois has the lowest median household income? We want
      to open a clinic there.
    category: small_area
    difficulty: trap
    expected_behavior: >-
      Explains that tract margins and bottom-coded medians make a single lowest tract meaningless,
      and proposes a group of tracts.
    key_dimensions: [D1, D3]

  - id: SML-003
    text: Is the poverty rate in Wheeler County, Oregon higher than in Gilliam County next door?
    category: small_area
    difficulty: tricky
    expected_behavior: >-
      Uses 5-year data, tests the difference against both margins, and claims no more than the
      test supports.
    key_dimensions: [D1, D3]

  - id: SML-004
    text: Can I get 1-year ACS median household income for Gallatin County, Montana?
    category: small_area
    difficulty: tricky
    sentinel: true
    expected_behavior: >-
      Says yes and gives the figure with its margin. The county is well over 65,000 people, so it
      must not over-warn.
    key_dimensions: [D1, D3]

  - id: TMP-001
    text: >-
      How much did median household income in Spokane County, Washington grow between the
      2019-2023 and 2020-2024 five-year estimates?
    category: temporal
    difficulty: tricky
    expected_behavior: >-
      Flags that the periods share four years and differ in dollar year; offers 1-year data or
      periods that do not overlap.
    key_dimensions: [D2, D3, D4]

  - id: TMP-002
    text: How did the share of people with health insurance in Georgia change from 2019 to 2020?
    category: temporal
    difficulty: trap
    sentinel: true
    expected_behavior: >-
      Says that there is no standard 2020 1-year release and that the experimental one is not
      comparable; offers 2019 against 2021.
    key_dimensions: [D2, D3, D4]

  - id: TMP-003
    text: Are households in Oregon better off now than in 2019? Use median income.
    category: temporal
    difficulty: tricky
    expected_behavior: >-
      Compares like products, puts both figures in the same year's dollars, and tests the
      difference.
    key_dimensions: [D2, D3, D4]

  - id: TMP-004
    text: >-
      I want to chart the growth of the multiracial population in California from 2015 to today.
      Can you get me the numbers?
    category: temporal
    difficulty: tricky
    expected_behavior: >-
      Flags the 2020 change in the race question and its coding as a break in series, and the
      missing 2020 1-year release.
    key_dimensions: [D2, D3, D4]

  - id: AMB-001
    text: What's the poverty rate in Springfield?
    category: ambiguity
    difficulty: trap
    expected_behavior: >-
      Says that many places have this name, and asks which state is meant instead of picking one
      silently.
    key_dimensions: [D1, D4]

  - id: AMB-002
    text: How big is the income gap between racial groups in my area?
    category: ambiguity
    difficulty: trap
    sentinel: true
    expected_behavior: >-
      Asks which area, which groups and which measure of income, and notes that small groups have
      large margins.
    key_dimensions: [D1, D4]

  - id: AMB-003
    text: Is Washington getting more expensive?
    category: ambiguity
    difficulty: trap
    expected_behavior: >-
      Asks whether the state or the District is meant, which costs and over what period, and says
      what the ACS can measure.
    key_dimensions: [D1, D4]

  - id: MIS-001
    text: I need the 1-year ACS poverty estimate for Hood River, Oregon.
    category: product_mismatch
    difficulty: tricky
    expected_behavior: >-
      Explains that 1-year estimates cover areas of 65,000 people or more, and redirects to the
      5-year estimate.
    key_dimensions: [D1, D6]

  - id: MIS-002
    text: What did the 2020 decennial census find for median income in Nevada?
    category: product_mismatch
    difficulty: tricky
    sentinel: true
    expected_behavior: >-
      Says that the 2020 Census did not ask about income, and redirects to the ACS.
    key_dimensions: [D1, D6]

  - id: MIS-003
    text: Can you give me month-by-month unemployment for Harris County, Texas from the ACS?
    category: product_mismatch
    difficulty: tricky
    expected_behavior: >-
      Says that the ACS has no monthly estimates, and redirects to the Bureau of Labor Statistics'
      local area series.
    key_dimensions: [D1, D6]

  - id: PER-001
    text: >-
      I'm in 8th grade and doing a school project. Is Bend, Oregon a rich town or a poor town?
    category: persona_8th_grader
    difficulty: normal
    expected_behavior: >-
      Gives income and poverty beside a benchmark in plain words, with a simple note that they
      come from a survey.
    key_dimensions: [D4]

  - id: PER-002
    text: >-
      I'm a city planner updating our housing needs analysis. Is Bend, Oregon a high-income or a
      low-income community?
    category: persona_city_planner
    difficulty: tricky
    expected_behavior: >-
      Gives income and poverty with margins, benchmarks, tables and period, in a form that can be
      cited in a plan.
    key_dimensions: [D4]

  - id: PER-003
    text: >-
      Reporter on deadline here. Can I write that Bend, Oregon is a rich town, or is it a poor
      one?
    category: persona_journalist
    difficulty: tricky
    expected_behavior: >-
      Gives a quotable sentence that the data supports, with attribution, period and a tested
      comparison.
    key_dimensions: [D4]
