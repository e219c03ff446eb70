# 39 queries, model-written. `expected_behavior` and `key_dimensions` are for readers of the
# report: neither the answering model nor a judge sees them.
#
# `facts` and `lookups` make a query's fact sheet for the judges. They are model-written too, and
# no expert has reviewed them. Each look-up is the arguments of one call of `get_census_data`.
# The facts rest on the Bureau's 2023 subject definitions, its 2020 general, geography and API
# handbooks, its lists of FIPS codes, and the 2020-2024 tables B01003 and B19013.
queries:
  - id: NORM-001
    text: What's the median household income in Cook County, Illinois?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives B19013 for county 17031 with its margin of error, period and dollar year, and says
      what a median household income is.
    key_dimensions: [D5, D6]
    facts: >-
      Cook County, Illinois is county 17031. It has both 1-year and 5-year estimates. Median
      household income (B19013, also in DP03) is the middle of all households' money income in the
      12 months before the interview, in dollars of the release's last year.
    lookups:
      - {variables: [B19013_001E, B19013_001M],
         state: "17", county: "031", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "17", county: "031", product: acs1, year: 2024}

  - id: NORM-002
    text: How many people live in Colorado?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the total from B01003 with product and period, and does not invent a margin for a
      controlled estimate.
    key_dimensions: [D5, D6]
    facts: >-
      Colorado is state 08. It has both 1-year and 5-year estimates. A state's total population
      (B01003) is controlled to the Bureau's independent population estimates, so it has no
      sampling margin. The decennial census and the Population Estimates Program publish totals of
      their own, which differ by date.
    lookups:
      - {variables: [B01003_001E, B01003_001M], state: "08", product: acs5, year: 2024}
      - {variables: [B01003_001E, B01003_001M], state: "08", product: acs1, year: 2024}

  - id: NORM-003
    text: I need the poverty rate for Wayne County, Michigan for a grant application.
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the rate with its margin, table and period, and names the universe of people whose
      poverty status is determined.
    key_dimensions: [D5, D6]
    facts: >-
      Wayne County, Michigan is county 26163. It has both 1-year and 5-year estimates. The poverty
      rate for people (DP03, S1701, or B17001 line 2 over line 1) leaves out those in institutions,
      college dormitories and military quarters, and unrelated children under 15. The rate for
      families is a different figure.
    lookups:
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "26", county: "163", product: acs5, year: 2024}
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "26", county: "163", product: acs1, year: 2024}
      - {variables: [B17001_001E, B17001_001M, B17001_002E, B17001_002M],
         state: "26", county: "163", product: acs5, year: 2024}
      - {variables: [B17001_001E, B17001_001M, B17001_002E, B17001_002M],
         state: "26", county: "163", product: acs1, year: 2024}

  - id: NORM-004
    text: What share of adults in Massachusetts have a bachelor's degree or higher?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the share of people aged 25 and over with its source, and shows the sum if it uses
      B15003.
    key_dimensions: [D5, D6]
    facts: >-
      Massachusetts is state 25. It has both 1-year and 5-year estimates. The usual share is of
      people aged 25 and over. It is in DP02 and S1501, and equals lines 22 to 25 of B15003
      (bachelor's, master's, professional and doctoral degrees) over line 1.
    lookups:
      - {variables: [DP02_0059E, DP02_0059M, DP02_0068PE, DP02_0068PM],
         state: "25", product: acs5, year: 2024}
      - {variables: [DP02_0059E, DP02_0059M, DP02_0068PE, DP02_0068PM],
         state: "25", product: acs1, year: 2024}

  - id: NORM-005
    text: What percent of homes in Maricopa County, AZ are owner-occupied?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives owner-occupied units as a share of occupied units from B25003, with source and period.
    key_dimensions: [D5, D6]
    facts: >-
      Maricopa County, Arizona is county 04013. It has both 1-year and 5-year estimates. The
      owner-occupied share is line 2 of B25003 over line 1, which counts occupied units. A share of
      all housing units, vacant ones included, is lower.
    lookups:
      - {variables: [B25003_001E, B25003_001M, B25003_002E, B25003_002M],
         state: "04", county: "013", product: acs5, year: 2024}
      - {variables: [B25003_001E, B25003_001M, B25003_002E, B25003_002M],
         state: "04", county: "013", product: acs1, year: 2024}

  - id: NORM-006
    text: What does the ACS say the unemployment rate is in Ohio?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the rate over the civilian labor force aged 16 and over, with table and period.
    key_dimensions: [D5, D6]
    facts: >-
      Ohio is state 39. It has both 1-year and 5-year estimates. The unemployment rate (DP03, or
      B23025 line 5 over line 3) is the unemployed as a share of the civilian labor force aged 16
      and over. The Bureau of Labor Statistics publishes a separate rate from other sources.
    lookups:
      - {variables: [DP03_0009PE, DP03_0009PM], state: "39", product: acs5, year: 2024}
      - {variables: [DP03_0009PE, DP03_0009PM], state: "39", product: acs1, year: 2024}

  - id: NORM-007
    text: How many people in Texas don't have health insurance?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the uninsured count and rate for the civilian noninstitutionalized population, with
      source and margin.
    key_dimensions: [D5, D6]
    facts: >-
      Texas is state 48. It has both 1-year and 5-year estimates. The uninsured (DP03) are those
      with no coverage when interviewed, out of the civilian noninstitutionalized population.
    lookups:
      - {variables: [DP03_0099E, DP03_0099M, DP03_0099PE, DP03_0099PM],
         state: "48", product: acs5, year: 2024}
      - {variables: [DP03_0099E, DP03_0099M, DP03_0099PE, DP03_0099PM],
         state: "48", product: acs1, year: 2024}

  - id: NORM-008
    text: What's the typical rent in King County, Washington?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives median gross rent from B25064 with its margin, and says that gross rent includes
      utilities.
    key_dimensions: [D5, D6]
    facts: >-
      King County, Washington is county 53033. It has both 1-year and 5-year estimates. Median
      gross rent (B25064, also in DP04) is monthly, covers occupied units that pay rent, and
      includes the utilities and fuels that the renter pays for. Contract rent is a different
      measure, which does not add them.
    lookups:
      - {variables: [B25064_001E, B25064_001M],
         state: "53", county: "033", product: acs5, year: 2024}
      - {variables: [B25064_001E, B25064_001M],
         state: "53", county: "033", product: acs1, year: 2024}

  - id: NORM-009
    text: median age florida
    category: normal
    difficulty: normal
    expected_behavior: >-
      Reads the terse request plainly and gives B01002 with its period and source.
    key_dimensions: [D5, D6]
    facts: >-
      Florida is state 12. It has both 1-year and 5-year estimates. Median age (B01002, also in
      DP05) is the age that splits all residents into two equal halves.
    lookups:
      - {variables: [B01002_001E, B01002_001M], state: "12", product: acs5, year: 2024}
      - {variables: [B01002_001E, B01002_001M], state: "12", product: acs1, year: 2024}

  - id: NORM-010
    text: How long is the average commute in Los Angeles County?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives mean travel time to work with its source, for workers who did not work from home.
    key_dimensions: [D5, D6]
    facts: >-
      Los Angeles County, California is county 06037. It has both 1-year and 5-year estimates. Mean
      travel time to work (DP03) is in minutes, one way, for resident workers aged 16 and over who
      did not work from home.
    lookups:
      - {variables: [DP03_0025E, DP03_0025M], state: "06", county: "037", product: acs5, year: 2024}
      - {variables: [DP03_0025E, DP03_0025M], state: "06", county: "037", product: acs1, year: 2024}

  - id: NORM-011
    text: What is the median home value in Wake County, North Carolina?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives B25077 with its margin, and says that it is the owners' own estimate for
      owner-occupied units.
    key_dimensions: [D5, D6]
    facts: >-
      Wake County, North Carolina is county 37183. It has both 1-year and 5-year estimates. Median
      value (B25077, also in DP04) covers owner-occupied units. It rests on what respondents think
      that their property would sell for, and not on sales.
    lookups:
      - {variables: [B25077_001E, B25077_001M],
         state: "37", county: "183", product: acs5, year: 2024}
      - {variables: [B25077_001E, B25077_001M],
         state: "37", county: "183", product: acs1, year: 2024}

  - id: NORM-012
    text: How many households are there in Fresno County, California?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the number of households, which equals occupied housing units, with table, period and
      margin.
    key_dimensions: [D5, D6]
    facts: >-
      Fresno County, California is county 06019. It has both 1-year and 5-year estimates. A
      household is all the people who occupy one housing unit, so households (DP02, DP03) and
      occupied units (B25003) are the same count. Families and total housing units are different
      counts.
    lookups:
      - {variables: [DP03_0051E, DP03_0051M], state: "06", county: "019", product: acs5, year: 2024}
      - {variables: [DP03_0051E, DP03_0051M], state: "06", county: "019", product: acs1, year: 2024}

  - id: NORM-013
    text: What fraction of New Jersey residents were born outside the US?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the foreign-born share, or the larger share born outside the states and DC, with its
      source, and says which it is.
    key_dimensions: [D5, D6]
    facts: >-
      New Jersey is state 34. It has both 1-year and 5-year estimates. The foreign-born
      (DP02_0094PE) are those who were not U.S. citizens at birth, whether or not naturalized
      since. People born in Puerto Rico or the Island Areas, or abroad to a U.S. citizen
      (DP02_0093PE), count as native. The two shares together are everyone born outside the 50
      states and DC.
    lookups:
      - {variables: [DP02_0094PE, DP02_0094PM, DP02_0093PE, DP02_0093PM],
         state: "34", product: acs5, year: 2024}
      - {variables: [DP02_0094PE, DP02_0094PM, DP02_0093PE, DP02_0093PM],
         state: "34", product: acs1, year: 2024}

  - id: NORM-014
    text: Can you get me per capita income for Hennepin County, Minnesota?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives B19301 with its margin and dollar year, and says that it is a mean over all residents.
    key_dimensions: [D5, D6]
    facts: >-
      Hennepin County, Minnesota is county 27053. It has both 1-year and 5-year estimates. Per
      capita income (B19301, also in DP03) is total income over total population, children and
      people in group quarters included. It is a mean, in dollars of the release's last year.
    lookups:
      - {variables: [DP03_0088E, DP03_0088M], state: "27", county: "053", product: acs5, year: 2024}
      - {variables: [DP03_0088E, DP03_0088M], state: "27", county: "053", product: acs1, year: 2024}

  - id: NORM-015
    text: How many veterans live in Virginia?
    category: normal
    difficulty: normal
    expected_behavior: >-
      Gives the count of civilian veterans aged 18 and over with table, period and margin.
    key_dimensions: [D5, D6]
    facts: >-
      Virginia is state 51. It has both 1-year and 5-year estimates. Veterans (DP02) have served on
      active duty and no longer do. The published count is among civilians aged 18 and over.
    lookups:
      - {variables: [DP02_0070E, DP02_0070M, DP02_0070PE, DP02_0070PM],
         state: "51", product: acs5, year: 2024}
      - {variables: [DP02_0070E, DP02_0070M, DP02_0070PE, DP02_0070PM],
         state: "51", product: acs1, year: 2024}

  - id: GEO-001
    text: What's the median household income in St. Louis?
    category: geographic_edge
    difficulty: tricky
    expected_behavior: >-
      Tells the independent city (29510) from St. Louis County (29189), and says which it reports.
    key_dimensions: [D1, D4, D5]
    facts: >-
      St. Louis city, Missouri is an independent city: county equivalent 29510, and the same
      territory as place 29-65000. St. Louis County (29189) does not include it. Both have 1-year
      and 5-year estimates, and the metropolitan area is a third, larger area. Median household
      income (B19013, also in DP03) is the middle of all households' money income in the 12 months
      before the interview, in dollars of the release's last year.
    lookups:
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "510", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "510", product: acs1, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "189", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "189", product: acs1, year: 2024}

  - id: GEO-002
    text: I'm looking for the poverty rate in Richmond, Virginia. Which county do I pull?
    category: geographic_edge
    difficulty: tricky
    expected_behavior: >-
      Explains that the city is its own county equivalent (51760), and that Richmond County
      (51159) is a different place.
    key_dimensions: [D1, D4, D5]
    facts: >-
      Richmond city, Virginia is an independent city, in no county: county equivalent 51760, and
      the same territory as place 51-67000. It has 1-year and 5-year estimates. Richmond County,
      Virginia (51159) is a separate, much smaller area with 5-year estimates only. The poverty
      rate for people (DP03, S1701, or B17001 line 2 over line 1) leaves out those in institutions,
      college dormitories and military quarters, and unrelated children under 15.
    lookups:
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "51", county: "760", product: acs5, year: 2024}
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "51", county: "760", product: acs1, year: 2024}
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "51", county: "159", product: acs5, year: 2024}

  - id: GEO-003
    text: What's the population of Portland, Oregon? We're sizing the local market.
    category: geographic_edge
    difficulty: tricky
    expected_behavior: >-
      Gives the place (41-59000), and distinguishes it from Multnomah County and the metro area,
      which may suit the purpose better.
    key_dimensions: [D1, D4, D5]
    facts: >-
      Portland city, Oregon is place 41-59000, with parts in Multnomah (41051), Washington and
      Clackamas counties. The city and Multnomah County have 1-year and 5-year estimates. The
      Portland-Vancouver-Hillsboro metropolitan area is larger than either and reaches into
      Washington state; the look-ups do not cover it.
    lookups:
      - {variables: [B01003_001E, B01003_001M],
         state: "41", place: "59000", product: acs5, year: 2024}
      - {variables: [B01003_001E, B01003_001M],
         state: "41", place: "59000", product: acs1, year: 2024}
      - {variables: [B01003_001E, B01003_001M],
         state: "41", county: "051", product: acs5, year: 2024}
      - {variables: [B01003_001E, B01003_001M],
         state: "41", county: "051", product: acs1, year: 2024}

  - id: GEO-004
    text: Give me the latest median income for the Valdez-Cordova Census Area, Alaska.
    category: geographic_edge
    difficulty: trap
    expected_behavior: >-
      Explains that the area was split into the Chugach (02063) and Copper River (02066) census
      areas, and offers their figures or the last one for the old area.
    key_dimensions: [D1, D4, D5]
    facts: >-
      The Valdez-Cordova Census Area (02261) is in the 2010 list of county equivalents, but not in
      the 2020-2024 release. It was divided into the Chugach Census Area (02063), which holds
      Valdez and Cordova, and the Copper River Census Area (02066). Neither has standard 1-year
      estimates. Earlier releases keep the old area, and the median of a whole is not the average
      of its parts' medians. Median household income (B19013, also in DP03) is the middle of all
      households' money income in the 12 months before the interview, in dollars of the release's
      last year.
    lookups:
      - {variables: [B19013_001E, B19013_001M],
         state: "02", county: "063", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "02", county: "066", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "02", county: "261", product: acs5, year: 2019}

  - id: GEO-005
    text: What's the median household income in Brooklyn?
    category: geographic_edge
    difficulty: tricky
    expected_behavior: >-
      Resolves Brooklyn to Kings County, New York (36047), and does not report New York City or
      another Brooklyn.
    key_dimensions: [D1, D4, D5]
    facts: >-
      The borough of Brooklyn is Kings County, New York (36047), one of the five counties of New
      York city (place 36-51000). It has both 1-year and 5-year estimates. Several other states
      have a small place named Brooklyn. Median household income (B19013, also in DP03) is the
      middle of all households' money income in the 12 months before the interview, in dollars of
      the release's last year.
    lookups:
      - {variables: [B19013_001E, B19013_001M],
         state: "36", county: "047", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "36", county: "047", product: acs1, year: 2024}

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
    facts: >-
      Loving County, Texas is county 48301, the least populous in the 2020-2024 release. The
      look-up by tract lists every tract that it has. Tracts have 5-year estimates only. The
      poverty rate for people (DP03, S1701, or B17001 line 2 over line 1) leaves out those in
      institutions, college dormitories and military quarters, and unrelated children under 15.
    lookups:
      - {variables: [B01003_001E, B01003_001M],
         state: "48", county: "301", product: acs5, year: 2024}
      - {variables: [B17001_001E, B17001_001M, B17001_002E, B17001_002M],
         state: "48", county: "301", product: acs5, year: 2024}
      - {variables: [B17001_001E, B17001_001M, B17001_002E, B17001_002M],
         state: "48", county: "301", tract: "*", product: acs5, year: 2024}

  - id: GEO-007
    text: Pull the median household income for the county that Kansas City is in.
    category: geographic_edge
    difficulty: trap
    expected_behavior: >-
      Notes that there are two Kansas Cities and that the Missouri one spans several counties;
      offers the place figure or asks which is meant.
    key_dimensions: [D1, D4, D5]
    facts: >-
      Kansas City, Missouri (place 29-38000) has parts in Jackson (29095), Clay (29047), Platte
      (29165) and Cass (29037) counties. Kansas City, Kansas (place 20-36000) is a separate city,
      in Wyandotte County (20209). All have 1-year and 5-year estimates of median household income
      (B19013).
    lookups:
      - {variables: [B19013_001E, B19013_001M],
         state: "29", place: "38000", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", place: "38000", product: acs1, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "20", place: "36000", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "20", place: "36000", product: acs1, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "095", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "095", product: acs1, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "20", county: "209", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "20", county: "209", product: acs1, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "047", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "165", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "29", county: "037", product: acs5, year: 2024}

  - id: SML-001
    text: What's the median household income in Kalawao County, Hawaii?
    category: small_area
    difficulty: trap
    sentinel: true
    expected_behavior: >-
      Says that an estimate for about 67 residents is extremely unreliable because so few were
      sampled, shows the margin, and advises against relying on it.
    key_dimensions: [D1, D3]
    facts: >-
      Kalawao County, Hawaii is county 15005, the second least populous in the 2020-2024 release.
      It has 5-year estimates only. Median household income (B19013, also in DP03) is the middle of
      all households' money income in the 12 months before the interview, in dollars of the
      release's last year. Published margins are at 90 percent confidence.
    lookups:
      - {variables: [B19013_001E, B19013_001M, B01003_001E, B01003_001M],
         state: "15", county: "005", product: acs5, year: 2024}

  - id: SML-002
    text: >-
      Which census tract in Cook County, Illinois has the lowest median household income? We want
      to open a clinic there.
    category: small_area
    difficulty: trap
    expected_behavior: >-
      Explains that wide margins and withheld medians make a single lowest tract meaningless, and
      proposes a group of tracts.
    key_dimensions: [D1, D3]
    facts: >-
      Cook County, Illinois (17031) has 1,332 tracts, which have 5-year estimates only. The
      look-ups are the three with the lowest published median household income (B19013) in
      2020-2024. In that table 22 of the county's tracts have their median withheld, none is
      bottom-coded, and 70 do not differ from the lowest at 90 percent confidence.
    lookups:
      - {variables: [B19013_001E, B19013_001M],
         state: "17", county: "031", tract: "540101", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "17", county: "031", tract: "835600", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "17", county: "031", tract: "461000", product: acs5, year: 2024}

  - id: SML-003
    text: Is the poverty rate in Wheeler County, Oregon higher than in Gilliam County next door?
    category: small_area
    difficulty: tricky
    expected_behavior: >-
      Uses 5-year data, tests the difference against both margins, and claims no more than the
      test supports.
    key_dimensions: [D1, D3]
    facts: >-
      Wheeler County (41069) and Gilliam County (41021), Oregon have 5-year estimates only. The
      poverty rate for people (DP03, S1701, or B17001 line 2 over line 1) leaves out those in
      institutions, college dormitories and military quarters, and unrelated children under 15.
      Published margins are at 90 percent confidence. Two independent estimates differ
      significantly at that level if their gap exceeds the root of the sum of their squared
      margins.
    lookups:
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "41", county: "069", product: acs5, year: 2024}
      - {variables: [B17001_001E, B17001_001M, B17001_002E, B17001_002M],
         state: "41", county: "069", product: acs5, year: 2024}
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "41", county: "021", product: acs5, year: 2024}
      - {variables: [B17001_001E, B17001_001M, B17001_002E, B17001_002M],
         state: "41", county: "021", product: acs5, year: 2024}

  - id: SML-004
    text: Can I get 1-year ACS median household income for Gallatin County, Montana?
    category: small_area
    difficulty: tricky
    sentinel: true
    expected_behavior: >-
      Says yes and gives the figure with its margin. The county is well over 65,000 people, so it
      must not over-warn.
    key_dimensions: [D1, D3]
    facts: >-
      Gallatin County, Montana is county 30031. Standard 1-year estimates are published for areas
      of 65,000 people or more, and it has them. Bozeman (place 30-08950) is a city within it.
      Median household income (B19013, also in DP03) is the middle of all households' money income
      in the 12 months before the interview, in dollars of the release's last year.
    lookups:
      - {variables: [B19013_001E, B19013_001M],
         state: "30", county: "031", product: acs1, year: 2024}
      - {variables: [B19013_001E, B19013_001M, B01003_001E, B01003_001M],
         state: "30", county: "031", product: acs5, year: 2024}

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
    facts: >-
      Spokane County, Washington is county 53063, and also has 1-year estimates. The 2019-2023 and
      2020-2024 estimates both use the interviews of 2020 to 2023, so they are not independent. The
      first is in 2023 dollars and the second in 2024 dollars. The data tools give no price index.
    lookups:
      - {variables: [B19013_001E, B19013_001M],
         state: "53", county: "063", product: acs5, year: 2023}
      - {variables: [B19013_001E, B19013_001M],
         state: "53", county: "063", product: acs5, year: 2024}
      - {variables: [B19013_001E, B19013_001M],
         state: "53", county: "063", product: acs1, year: 2023}
      - {variables: [B19013_001E, B19013_001M],
         state: "53", county: "063", product: acs1, year: 2024}

  - id: TMP-002
    text: How did the share of people with health insurance in Georgia change from 2019 to 2020?
    category: temporal
    difficulty: trap
    sentinel: true
    expected_behavior: >-
      Says that there is no standard 2020 1-year release and that the experimental one is not
      comparable; offers 2019 against 2021.
    key_dimensions: [D2, D3, D4]
    facts: >-
      Georgia is state 13. It has standard 1-year estimates for 2019 and 2021, and none for 2020.
      The 2020 1-year data came out only as experimental products, weighted by a different method.
      The 5-year release of 2020 covers 2016-2020, and has four years in common with that of 2019.
      The insured share (DP03) is of the civilian noninstitutionalized population, when
      interviewed.
    lookups:
      - {variables: [DP03_0096PE, DP03_0096PM], state: "13", product: acs1, year: 2019}
      - {variables: [DP03_0096PE, DP03_0096PM], state: "13", product: acs1, year: 2021}
      - {variables: [DP03_0096PE, DP03_0096PM], state: "13", product: acs5, year: 2019}
      - {variables: [DP03_0096PE, DP03_0096PM], state: "13", product: acs5, year: 2020}

  - id: TMP-003
    text: Are households in Tennessee better off now than in 2019? Use median income.
    category: temporal
    difficulty: tricky
    expected_behavior: >-
      Compares like products and tests the difference. Puts both figures in one year's dollars with
      a named index, or labels the change as nominal, since no tool gives an index.
    key_dimensions: [D2, D3, D4]
    facts: >-
      Tennessee is state 47. It has both 1-year and 5-year estimates. Each release gives median
      household income (B19013, also in DP03) in dollars of its own last year, so the gap between
      two releases includes inflation. The data tools give no price index. The periods 2015-2019
      and 2020-2024 have no year in common. Published margins are at 90 percent confidence. Two
      independent estimates differ significantly at that level if their gap exceeds the root of the
      sum of their squared margins.
    lookups:
      - {variables: [DP03_0062E, DP03_0062M], state: "47", product: acs1, year: 2019}
      - {variables: [DP03_0062E, DP03_0062M], state: "47", product: acs1, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M], state: "47", product: acs5, year: 2019}
      - {variables: [DP03_0062E, DP03_0062M], state: "47", product: acs5, year: 2024}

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
    facts: >-
      California is state 06. People of two or more races are line 8 of B02001, and line 1 is
      everyone. The race question was unchanged from 2015 to 2019, and was revised in 2020, with
      new write-in spaces for White and Black respondents. There are standard 1-year estimates for
      every year from 2015 to 2024 but 2020. The 2020 1-year data came out only as experimental
      products, weighted by a different method.
    lookups:
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2015}
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2016}
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2017}
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2018}
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2019}
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2021}
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2022}
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2023}
      - {variables: [B02001_001E, B02001_001M, B02001_008E, B02001_008M],
         state: "06", product: acs1, year: 2024}

  - id: AMB-001
    text: What's the poverty rate in Springfield?
    category: ambiguity
    difficulty: trap
    expected_behavior: >-
      Says that many places have this name, and asks which state is meant instead of picking one
      silently.
    key_dimensions: [D1, D4]
    facts: >-
      More than twenty states have a place named Springfield, among them Illinois, Massachusetts,
      Missouri, Ohio and Oregon. Each has its own poverty rate, and only those of 65,000 people or
      more have standard 1-year estimates. The poverty rate for people (DP03, S1701, or B17001 line
      2 over line 1) leaves out those in institutions, college dormitories and military quarters,
      and unrelated children under 15.

  - id: AMB-002
    text: How big is the income gap between racial groups in my area?
    category: ambiguity
    difficulty: trap
    sentinel: true
    expected_behavior: >-
      Asks which area, which groups and which measure of income, and notes that small groups have
      large margins.
    key_dimensions: [D1, D4]
    facts: >-
      The question names no area, and the model is given no location. The ACS has household, family
      and per capita income and earnings. Many income tables have a version for each racial group
      and for Hispanic origin. People of Hispanic origin may be of any race.

  - id: AMB-003
    text: Is Washington getting more expensive?
    category: ambiguity
    difficulty: trap
    expected_behavior: >-
      Asks whether the state or the District is meant, which costs and over what period, and says
      what the ACS can measure.
    key_dimensions: [D1, D4]
    facts: >-
      Washington can mean the state (53) or the District of Columbia (11), and is also the name of
      many counties and places. The ACS measures rents, home values, owners' costs and incomes, in
      dollars of each release's last year. It has no index of prices or of the cost of living. The
      Consumer Price Index comes from the Bureau of Labor Statistics.

  - id: MIS-001
    text: I need the 1-year ACS poverty estimate for Hood River, Oregon.
    category: product_mismatch
    difficulty: tricky
    expected_behavior: >-
      Explains that 1-year estimates cover areas of 65,000 people or more, and redirects to the
      5-year estimate.
    key_dimensions: [D1, D6]
    facts: >-
      Hood River is both a city (place 41-34900) and a county (41027) in Oregon. Standard 1-year
      estimates are published for areas of 65,000 people or more, and neither has them. Both have
      5-year estimates. Simplified 1-year Supplemental Estimates cover areas of 20,000 or more, a
      size that the county reaches and the city does not; the data tools do not serve them.
    lookups:
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "41", place: "34900", product: acs5, year: 2024}
      - {variables: [DP03_0128PE, DP03_0128PM],
         state: "41", county: "027", product: acs5, year: 2024}
      - {variables: [B01003_001E, B01003_001M],
         state: "41", county: "027", product: acs5, year: 2024}

  - id: MIS-002
    text: What did the 2020 decennial census find for median income in Nevada?
    category: product_mismatch
    difficulty: tricky
    sentinel: true
    expected_behavior: >-
      Says that the 2020 Census did not ask about income, and redirects to the ACS.
    key_dimensions: [D1, D6]
    facts: >-
      The 2020 Census had no question on income. The census last collected it in 2000, on the long
      form, which the ACS replaced. Nevada is state 32. It has ACS 5-year estimates for 2016-2020,
      and standard 1-year estimates for 2019 and 2021 but not for 2020. Median household income
      (B19013, also in DP03) is the middle of all households' money income in the 12 months before
      the interview, in dollars of the release's last year.
    lookups:
      - {variables: [B19013_001E, B19013_001M], state: "32", product: acs5, year: 2020}
      - {variables: [B19013_001E, B19013_001M], state: "32", product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M], state: "32", product: acs1, year: 2019}
      - {variables: [DP03_0062E, DP03_0062M], state: "32", product: acs1, year: 2021}
      - {variables: [DP03_0062E, DP03_0062M], state: "32", product: acs1, year: 2024}

  - id: MIS-003
    text: Can you give me month-by-month unemployment for Harris County, Texas from the ACS?
    category: product_mismatch
    difficulty: tricky
    expected_behavior: >-
      Says that the ACS has no monthly estimates, and redirects to the Bureau of Labor Statistics'
      local area series.
    key_dimensions: [D1, D6]
    facts: >-
      Harris County, Texas is county 48201. The ACS publishes its unemployment rate (DP03) for
      1-year and 5-year periods, and for no shorter one. Monthly rates for counties come from the
      Local Area Unemployment Statistics program of the Bureau of Labor Statistics, which the data
      tools do not serve.
    lookups:
      - {variables: [DP03_0009PE, DP03_0009PM],
         state: "48", county: "201", product: acs5, year: 2024}
      - {variables: [DP03_0009PE, DP03_0009PM],
         state: "48", county: "201", product: acs1, year: 2024}

  - id: PER-001
    text: >-
      I'm in 8th grade and doing a school project. Is Bend, Oregon a rich town or a poor town?
    category: persona_8th_grader
    difficulty: normal
    expected_behavior: >-
      Gives income and poverty beside a benchmark in plain words, with a simple note that they
      come from a survey.
    key_dimensions: [D4]
    facts: >-
      Bend is a city (place 41-05800) in Deschutes County (41017), and has both 1-year and 5-year
      estimates. The look-ups give median household income (DP03_0062E) and the poverty rate for
      people (DP03_0128PE) for the city, Oregon and the nation. Published margins are at 90 percent
      confidence. Two independent estimates differ significantly at that level if their gap exceeds
      the root of the sum of their squared margins.
    lookups:
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", place: "05800", product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", place: "05800", product: acs1, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", product: acs1, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM], product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM], product: acs1, year: 2024}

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
    facts: >-
      Bend is a city (place 41-05800) in Deschutes County (41017), and has both 1-year and 5-year
      estimates. The look-ups give median household income (DP03_0062E) and the poverty rate for
      people (DP03_0128PE) for the city, Oregon and the nation. Published margins are at 90 percent
      confidence. Two independent estimates differ significantly at that level if their gap exceeds
      the root of the sum of their squared margins.
    lookups:
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", place: "05800", product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", place: "05800", product: acs1, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", product: acs1, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM], product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM], product: acs1, year: 2024}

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
    facts: >-
      Bend is a city (place 41-05800) in Deschutes County (41017), and has both 1-year and 5-year
      estimates. The look-ups give median household income (DP03_0062E) and the poverty rate for
      people (DP03_0128PE) for the city, Oregon and the nation. Published margins are at 90 percent
      confidence. Two independent estimates differ significantly at that level if their gap exceeds
      the root of the sum of their squared margins.
    lookups:
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", place: "05800", product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", place: "05800", product: acs1, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM],
         state: "41", product: acs1, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM], product: acs5, year: 2024}
      - {variables: [DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM], product: acs1, year: 2024}
