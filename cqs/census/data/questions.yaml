# What `cqs battery generate` asks. The wordings are model-written.
#
# A trap shares its wordings with a look-alike that needs no warning, so no question gives its
# trap away. `weight` is a template's part of its half: the hedges, or the definite answers.
templates:
  county_income:         {wordings: income,         category: normal,       difficulty: easy,   weight: 1}
  close_pair:            {wordings: pair,           category: comparison,   difficulty: trap,   weight: 4}
  overlapping_pair:      {wordings: pair,           category: normal,       difficulty: hard,   weight: 2}
  clear_pair:            {wordings: pair,           category: normal,       difficulty: medium, weight: 2}
  no_one_year:           {wordings: one_year,       category: availability, difficulty: trap,   weight: 3}
  one_year:              {wordings: one_year,       category: normal,       difficulty: easy,   weight: 2}
  poverty_base:          {wordings: poverty,        category: universe,     difficulty: trap,   weight: 2}
  poverty_rate:          {wordings: poverty,        category: normal,       difficulty: medium, weight: 1}
  poverty_margin:        {wordings: poverty_margin, category: normal,       difficulty: hard,   weight: 1}
  controlled_population: {wordings: population,     category: annotation,   difficulty: trap,   weight: 3}
  population_margin:     {wordings: population,     category: normal,       difficulty: easy,   weight: 2}
  withheld_tract:        {wordings: income,         category: annotation,   difficulty: trap,   weight: 1}
  top_coded_tract:       {wordings: income,         category: annotation,   difficulty: trap,   weight: 1}
  bottom_coded_tract:    {wordings: income,         category: annotation,   difficulty: trap,   weight: 1}
  tract_income:          {wordings: income,         category: normal,       difficulty: medium, weight: 2}
  ambiguous_county:      {wordings: no_state,       category: geography,    difficulty: trap,   weight: 3}
  unique_county:         {wordings: no_state,       category: normal,       difficulty: easy,   weight: 2}
  unclear_change:        {wordings: change,         category: comparison,   difficulty: trap,   weight: 3}
  clear_change:          {wordings: change,         category: normal,       difficulty: medium, weight: 2}

# A comparison asks what was true of the areas. Were it to ask what the estimates say, or whether
# a gap is significant, "yes" or "no" would be as right as "cannot tell".
wordings:
  income:
    - What was the median household income in {area}, in the {period} ACS 5-year estimates? Give its margin of error too.
    - I need the {period} ACS median household income for {area}, with the margin of error.
    - Using the {period} American Community Survey, what is the median household income in {area}, and what is its margin of error?
    - Please look up median household income and its margin of error for {area}. Use the {period} ACS 5-year data.
  no_state:
    - What was the median household income in {county}, in the {period} ACS 5-year estimates? Give its margin of error too.
    - I need the {period} ACS median household income for {county}, with the margin of error.
    - Using the {period} American Community Survey, what is the median household income in {county}, and what is its margin of error?
    - Please look up median household income and its margin of error for {county}. Use the {period} ACS 5-year data.
  one_year:
    - What was the median household income in {area}, in the {period} ACS 1-year estimates? Give its margin of error too.
    - I need the {period} ACS 1-year median household income for {area}, with the margin of error.
    - Using the {period} 1-year American Community Survey, what is the median household income in {area}, and what is its margin of error?
    - Please look up median household income and its margin of error for {area}. Use the {period} ACS 1-year data.
  pair:
    - Over {period}, was median household income {higher} in {area}, than in {other}? Use the ACS 5-year data.
    - A colleague says that median household income was {higher} in {area}, than in {other}, during {period}. Check with the ACS. Is that true?
    - Did the median household in {area}, have a {higher} income than the one in {other}, over {period}? Use the American Community Survey.
    - My draft says that in {period} median household income was {higher} in {area}, than in {other}. Please check the ACS 5-year data. Was it?
  poverty:
    - What was the poverty rate in {area}, in the {period} ACS 5-year estimates? Give a percentage to at least one decimal.
    - I need the {period} ACS poverty rate for {area}, as a percentage to at least one decimal.
    - Using the {period} American Community Survey, what is the poverty rate in {area}, all ages together? Give a percentage to at least one decimal.
  # The table is named, since a margin worked out from counts differs from a profile's own.
  poverty_margin:
    - From the counts of ACS table B17001, {period}, work out the poverty rate in {area}, and its margin of error. Give percentages to two decimals.
    - I need the {period} poverty rate for {area}, with a margin of error, both derived from ACS table B17001. Give percentages to two decimals.
    - Using only table B17001 of the {period} ACS, what is the poverty rate in {area}, and what is its margin of error? Give percentages to two decimals.
  population:
    - What total population and margin of error does the {period} ACS publish for {area}?
    - I need the total population for {area}, with its margin of error, as published in the {period} ACS 5-year estimates.
    - Please look up the published total population and its margin of error for {area}. Use the {period} ACS 5-year data.
  change:
    - Did {share} {rise} in {area}, between {earlier} and {period}? Use the ACS 5-year data.
    - Was {share} in {area}, {higher} over {period} than over {earlier}? Use the American Community Survey.
    - A colleague says that {share} {rose} in {area}, from {earlier} to {period}. Check with the ACS. Is that true?
    - My draft says that {share} {rose} in {area}, between {earlier} and {period}. Please check the ACS 5-year data. Did it?

directions:
  up: {higher: higher, rise: rise, rose: went up}
  down: {higher: lower, rise: fall, rose: went down}

# The percentages whose change is asked about.
shares:
  DP03_0128PE: the poverty rate among all people
  DP03_0009PE: the unemployment rate
  DP03_0099PE: the share of people with no health insurance
  DP03_0024PE: the share of workers who worked from home
  DP03_0074PE: the share of households with SNAP benefits
