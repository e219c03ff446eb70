# Written by `cqs battery generate`. SHA-256 of the lines below: 8de962784c18cdce10775d38cdb9231b3d6f67379da1be507506997492dbf8f7
# Size 300, seed 1.
# The keys are computed from the U.S. Census Bureau's American Community Survey.
# The wordings are model-written.
queries:
- id: ACC-001
  text: I need the 2020-2024 ACS median household income for Darlington County, South Carolina, with the margin of error.
  category: normal
  difficulty: easy
  template: county_income
  answer_key: {value: 48581, margin: 3529}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '45'
    county: '031'
    product: acs5
    year: 2024
- id: ACC-002
  text: Over 2020-2024, was median household income lower in Cross County, Arkansas, than in Dallas County, Arkansas? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '05'
    county: '037'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '05'
    county: 039
    product: acs5
    year: 2024
- id: ACC-003
  text: A colleague says that median household income was higher in the city of Charlottesville, Virginia, than in the city of Staunton, Virginia, during 2020-2024. Check with the ACS. Is that true?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '51'
    county: '540'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '51'
    county: '790'
    product: acs5
    year: 2024
- id: ACC-004
  text: Using the 2024 1-year American Community Survey, what is the median household income in Boone County, West Virginia, and what is its margin of error?
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 57093}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '54'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '54'
    county: '005'
    product: acs5
    year: 2024
- id: ACC-005
  text: Did the median household in Boyd County, Kentucky, have a higher income than the one in Martin County, Kentucky, over 2020-2024? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: 019
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: '159'
    product: acs5
    year: 2024
- id: ACC-006
  text: I need the total population for Flagler County, Florida, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 126528}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '12'
    county: '035'
    product: acs5
    year: 2024
- id: ACC-007
  text: I need the 2024 ACS 1-year median household income for Grant County, Washington, with the margin of error.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 73085, margin: 7365}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '53'
    county: '025'
    product: acs1
    year: 2024
- id: ACC-008
  text: Please look up median household income and its margin of error for Census Tract 8630.05 in Lake County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 110416}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 097
    tract: '863005'
    product: acs5
    year: 2024
- id: ACC-009
  text: I need the 2020-2024 ACS poverty rate for Brunswick County, Virginia, as a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 14.9433, tolerance: 0.051, naive: 12.9727}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '51'
    county: '025'
    product: acs5
    year: 2024
- id: ACC-010
  text: What was the median household income in Census Tract 8453 in DuPage County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '043'
    tract: '845300'
    product: acs5
    year: 2024
- id: ACC-011
  text: I need the 2020-2024 ACS poverty rate for Storey County, Nevada, as a percentage to at least one decimal.
  category: normal
  difficulty: medium
  template: poverty_rate
  answer_key: {value: 7.0583, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '32'
    county: 029
    product: acs5
    year: 2024
- id: ACC-012
  text: Using the 2020-2024 American Community Survey, what is the median household income in Census Tract 4.01 in Champaign County, Illinois, and what is its margin of error?
  category: annotation
  difficulty: trap
  template: bottom_coded_tract
  answer_key: {choice: bottom-coded, naive: 2500}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 019
    tract: '000401'
    product: acs5
    year: 2024
- id: ACC-013
  text: From the counts of ACS table B17001, 2020-2024, work out the poverty rate in Door County, Wisconsin, and its margin of error. Give percentages to two decimals.
  category: normal
  difficulty: hard
  template: poverty_margin
  answer_key: {value: 7.6579, margin: 1.4825, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '55'
    county: 029
    product: acs5
    year: 2024
- id: ACC-014
  text: Using the 2020-2024 American Community Survey, what is the median household income in Big Horn County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 58750}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '30'
    county: '003'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '56'
    county: '003'
    product: acs5
    year: 2024
- id: ACC-015
  text: What total population and margin of error does the 2020-2024 ACS publish for Daniels County, Montana?
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1494, margin: 188}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '30'
    county: 019
    product: acs5
    year: 2024
- id: ACC-016
  text: A colleague says that the unemployment rate went up in the city of Shady Cove, Oregon, from 2015-2019 to 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '66550'
    product: acs5
    year: 2024
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '66550'
    product: acs5
    year: 2019
- id: ACC-017
  text: Using the 2020-2024 American Community Survey, what is the median household income in Census Tract 33 in Winnebago County, Illinois, and what is its margin of error?
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 47031, margin: 15983}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '201'
    tract: '003300'
    product: acs5
    year: 2024
- id: ACC-018
  text: Over 2020-2024, was median household income higher in Monroe County, Iowa, than in Van Buren County, Iowa? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: '135'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: '177'
    product: acs5
    year: 2024
- id: ACC-019
  text: What was the median household income in Tallahatchie County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 37466, margin: 5737}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '28'
    county: '135'
    product: acs5
    year: 2024
- id: ACC-020
  text: Please look up median household income and its margin of error for Thurston County, Nebraska. Use the 2024 ACS 1-year data.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 69177}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '173'
    product: acs5
    year: 2024
- id: ACC-021
  text: My draft says that the share of workers who worked from home went up in the city of Grants Pass, Oregon, between 2015-2019 and 2020-2024. Please check the ACS 5-year data. Did it?
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '30550'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '30550'
    product: acs5
    year: 2019
- id: ACC-022
  text: I need the total population for Comerío Municipio, Puerto Rico, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 18711}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '72'
    county: '045'
    product: acs5
    year: 2024
- id: ACC-023
  text: Did the median household in Shelby County, Indiana, have a lower income than the one in Perry County, Indiana, over 2020-2024? Use the American Community Survey.
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '18'
    county: '145'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '18'
    county: '123'
    product: acs5
    year: 2024
- id: ACC-024
  text: I need the 2020-2024 ACS median household income for Hardin County, with the margin of error.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 67647}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: 093
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '199'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '39'
    county: '065'
    product: acs5
    year: 2024
- id: ACC-025
  text: Did the median household in Polk County, Florida, have a lower income than the one in Hendry County, Florida, over 2020-2024? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '12'
    county: '105'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '12'
    county: '051'
    product: acs5
    year: 2024
- id: ACC-026
  text: Was the share of households with SNAP benefits in Aloha, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: '01650'
    product: acs5
    year: 2024
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: '01650'
    product: acs5
    year: 2019
- id: ACC-027
  text: What was the median household income in Canadian County, Oklahoma, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 90915, margin: 5106}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '40'
    county: '017'
    product: acs1
    year: 2024
- id: ACC-028
  text: Over 2020-2024, was median household income higher in Elk County, Kansas, than in Doniphan County, Kansas? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: 049
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '043'
    product: acs5
    year: 2024
- id: ACC-029
  text: Using the 2020-2024 American Community Survey, what is the poverty rate in Ponce Municipio, Puerto Rico, all ages together? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 49.6828, tolerance: 0.051, naive: 48.4898}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '72'
    county: '113'
    product: acs5
    year: 2024
- id: ACC-030
  text: I need the 2024 ACS 1-year median household income for Ciales Municipio, Puerto Rico, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 22586}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: 039
    product: acs5
    year: 2024
- id: ACC-031
  text: Please look up the published total population and its margin of error for Garza County, Texas. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 5118, margin: 210}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '48'
    county: '169'
    product: acs5
    year: 2024
- id: ACC-032
  text: I need the total population for Saguache County, Colorado, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 6580}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: 08
    county: '109'
    product: acs5
    year: 2024
- id: ACC-033
  text: Using the 2020-2024 American Community Survey, what is the median household income in Census Tract 8545.04 in Kane County, Illinois, and what is its margin of error?
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 136122, margin: 17110}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 089
    tract: '854504'
    product: acs5
    year: 2024
- id: ACC-034
  text: What was the median household income in Bell County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 68865}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '027'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: '013'
    product: acs5
    year: 2024
- id: ACC-035
  text: Using the 2020-2024 American Community Survey, what is the median household income in Gosper County, and what is its margin of error?
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 77500, margin: 8692}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '073'
    product: acs5
    year: 2024
- id: ACC-036
  text: A colleague says that the share of people with no health insurance went down in the city of Wilsonville, Oregon, from 2015-2019 to 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '82800'
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '82800'
    product: acs5
    year: 2019
- id: ACC-037
  text: Did the poverty rate among all people rise in the city of Hermiston, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'no'}
  lookups:
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '33700'
    product: acs5
    year: 2024
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '33700'
    product: acs5
    year: 2019
- id: ACC-038
  text: A colleague says that median household income was higher in Rappahannock County, Virginia, than in the city of Newport News, Virginia, during 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '51'
    county: '157'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '51'
    county: '700'
    product: acs5
    year: 2024
- id: ACC-039
  text: What was the median household income in Johnson County, Wyoming, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: county_income
  answer_key: {value: 64871, margin: 5633}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '56'
    county: 019
    product: acs5
    year: 2024
- id: ACC-040
  text: My draft says that in 2020-2024 median household income was higher in Judith Basin County, Montana, than in Powder River County, Montana. Please check the ACS 5-year data. Was it?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '30'
    county: '045'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '30'
    county: '075'
    product: acs5
    year: 2024
- id: ACC-041
  text: My draft says that in 2020-2024 median household income was lower in Jennings County, Indiana, than in Clark County, Indiana. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '18'
    county: 079
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '18'
    county: 019
    product: acs5
    year: 2024
- id: ACC-042
  text: What was the median household income in Patillas Municipio, Puerto Rico, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 24396}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '109'
    product: acs5
    year: 2024
- id: ACC-043
  text: Did the median household in Turner County, Georgia, have a lower income than the one in Twiggs County, Georgia, over 2020-2024? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '287'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '289'
    product: acs5
    year: 2024
- id: ACC-044
  text: Please look up the published total population and its margin of error for Newton County, Arkansas. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 7112}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '05'
    county: '101'
    product: acs5
    year: 2024
- id: ACC-045
  text: Please look up median household income and its margin of error for Spartanburg County, South Carolina. Use the 2024 ACS 1-year data.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 69927, margin: 3057}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '45'
    county: 083
    product: acs1
    year: 2024
- id: ACC-046
  text: I need the 2020-2024 ACS median household income for Census Tract 8630.03 in Lake County, Illinois, with the margin of error.
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 110416}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 097
    tract: '863003'
    product: acs5
    year: 2024
- id: ACC-047
  text: What was the poverty rate in Johnson County, Tennessee, in the 2020-2024 ACS 5-year estimates? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 21.4394, tolerance: 0.051, naive: 19.3504}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '47'
    county: 091
    product: acs5
    year: 2024
- id: ACC-048
  text: Please look up median household income and its margin of error for Census Tract 8658.02 in Lake County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 097
    tract: '865802'
    product: acs5
    year: 2024
- id: ACC-049
  text: Using the 2020-2024 American Community Survey, what is the poverty rate in Canóvanas Municipio, Puerto Rico, all ages together? Give a percentage to at least one decimal.
  category: normal
  difficulty: medium
  template: poverty_rate
  answer_key: {value: 33.2169, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '72'
    county: 029
    product: acs5
    year: 2024
- id: ACC-050
  text: Using the 2020-2024 American Community Survey, what is the median household income in Dade County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 64568}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: 083
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '29'
    county: '057'
    product: acs5
    year: 2024
- id: ACC-051
  text: From the counts of ACS table B17001, 2020-2024, work out the poverty rate in Washington Parish, Louisiana, and its margin of error. Give percentages to two decimals.
  category: normal
  difficulty: hard
  template: poverty_margin
  answer_key: {value: 24.3174, margin: 2.3904, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '22'
    county: '117'
    product: acs5
    year: 2024
- id: ACC-052
  text: Did the poverty rate among all people rise in the city of Mount Angel, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '50150'
    product: acs5
    year: 2024
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '50150'
    product: acs5
    year: 2019
- id: ACC-053
  text: What total population and margin of error does the 2020-2024 ACS publish for Fallon County, Montana?
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 2760, margin: 182}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '30'
    county: '025'
    product: acs5
    year: 2024
- id: ACC-054
  text: My draft says that in 2020-2024 median household income was higher in Clay County, Texas, than in Franklin County, Texas. Please check the ACS 5-year data. Was it?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '077'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '159'
    product: acs5
    year: 2024
- id: ACC-055
  text: I need the 2020-2024 ACS median household income for Census Tract 9502 in Iroquois County, Illinois, with the margin of error.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 92813, margin: 19208}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '075'
    tract: '950200'
    product: acs5
    year: 2024
- id: ACC-056
  text: Using the 2024 1-year American Community Survey, what is the median household income in Webster County, Missouri, and what is its margin of error?
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 71155}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '29'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '29'
    county: '225'
    product: acs5
    year: 2024
- id: ACC-057
  text: What was the median household income in Wallace County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 63207, margin: 8829}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '199'
    product: acs5
    year: 2024
- id: ACC-058
  text: Please look up the published total population and its margin of error for Clackamas County, Oregon. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 423975}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '41'
    county: '005'
    product: acs5
    year: 2024
- id: ACC-059
  text: Was the share of workers who worked from home in the city of Medford, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '47000'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '47000'
    product: acs5
    year: 2019
- id: ACC-060
  text: I need the 2020-2024 ACS median household income for Oneida County, with the margin of error.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 70154}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '36'
    county: '065'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: 085
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '16'
    county: '071'
    product: acs5
    year: 2024
- id: ACC-061
  text: My draft says that in 2020-2024 median household income was lower in Mower County, Minnesota, than in Redwood County, Minnesota. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '27'
    county: 099
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '27'
    county: '127'
    product: acs5
    year: 2024
- id: ACC-062
  text: Was the unemployment rate in the city of Long Creek, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '43550'
    product: acs5
    year: 2024
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '43550'
    product: acs5
    year: 2019
- id: ACC-063
  text: Did the median household in Door County, Wisconsin, have a lower income than the one in Washburn County, Wisconsin, over 2020-2024? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: 029
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '129'
    product: acs5
    year: 2024
- id: ACC-064
  text: A colleague says that median household income was higher in Trinity County, Texas, than in Comanche County, Texas, during 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '455'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: 093
    product: acs5
    year: 2024
- id: ACC-065
  text: What was the median household income in Anoka County, Minnesota, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 100812, margin: 5099}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '27'
    county: '003'
    product: acs1
    year: 2024
- id: ACC-066
  text: I need the 2024 ACS 1-year median household income for Douglas County, Wisconsin, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 75099}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '031'
    product: acs5
    year: 2024
- id: ACC-067
  text: What was the poverty rate in Benton County, Oregon, in the 2020-2024 ACS 5-year estimates? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 18.2028, tolerance: 0.051, naive: 16.9891}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '41'
    county: '003'
    product: acs5
    year: 2024
- id: ACC-068
  text: Please look up the published total population and its margin of error for Harper County, Oklahoma. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 3203}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '40'
    county: 059
    product: acs5
    year: 2024
- id: ACC-069
  text: I need the total population for Wheeler County, Oregon, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1485, margin: 152}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '41'
    county: 069
    product: acs5
    year: 2024
- id: ACC-070
  text: Using the 2020-2024 American Community Survey, what is the median household income in Pennington County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 74517}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '46'
    county: '103'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '27'
    county: '113'
    product: acs5
    year: 2024
- id: ACC-071
  text: Using the 2020-2024 American Community Survey, what is the median household income in Census Tract 9618 in LaSalle County, Illinois, and what is its margin of error?
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 74728, margin: 14520}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 099
    tract: '961800'
    product: acs5
    year: 2024
- id: ACC-072
  text: Did the share of people with no health insurance fall in the city of Enterprise, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '23500'
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '23500'
    product: acs5
    year: 2019
- id: ACC-073
  text: I need the 2020-2024 ACS median household income for Rockwall County, with the margin of error.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 127981, margin: 4257}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '397'
    product: acs5
    year: 2024
- id: ACC-074
  text: Over 2020-2024, was median household income higher in Glasscock County, Texas, than in Harrison County, Texas? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '173'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '203'
    product: acs5
    year: 2024
- id: ACC-075
  text: Did the share of workers who worked from home fall in Deschutes County, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'no'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    county: '017'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    county: '017'
    product: acs5
    year: 2019
- id: ACC-076
  text: My draft says that in 2020-2024 median household income was lower in Adams County, Idaho, than in Butte County, Idaho. Please check the ACS 5-year data. Was it?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '16'
    county: '003'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '16'
    county: '023'
    product: acs5
    year: 2024
- id: ACC-077
  text: Please look up median household income and its margin of error for Crowley County, Colorado. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: county_income
  answer_key: {value: 48826, margin: 2849}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: 08
    county: '025'
    product: acs5
    year: 2024
- id: ACC-078
  text: Using the 2024 1-year American Community Survey, what is the median household income in Todd County, South Dakota, and what is its margin of error?
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 42075}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '46'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '46'
    county: '121'
    product: acs5
    year: 2024
- id: ACC-079
  text: My draft says that in 2020-2024 median household income was higher in Tishomingo County, Mississippi, than in Calhoun County, Mississippi. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '28'
    county: '141'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '28'
    county: '013'
    product: acs5
    year: 2024
- id: ACC-080
  text: I need the total population for Grand Forks County, North Dakota, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 72923}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '38'
    county: '035'
    product: acs5
    year: 2024
- id: ACC-081
  text: My draft says that in 2020-2024 median household income was higher in Sacramento County, California, than in Tehama County, California. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '06'
    county: '067'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '06'
    county: '103'
    product: acs5
    year: 2024
- id: ACC-082
  text: Using the 2020-2024 American Community Survey, what is the median household income in Census Tract 8369 in Cook County, Illinois, and what is its margin of error?
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 83498}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '836900'
    product: acs5
    year: 2024
- id: ACC-083
  text: Using the 2024 1-year American Community Survey, what is the median household income in Wood County, West Virginia, and what is its margin of error?
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 55911, margin: 6976}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '54'
    county: '107'
    product: acs1
    year: 2024
- id: ACC-084
  text: Please look up median household income and its margin of error for Census Tract 8803.16 in Will County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '197'
    tract: '880316'
    product: acs5
    year: 2024
- id: ACC-085
  text: What was the poverty rate in Atchison County, Kansas, in the 2020-2024 ACS 5-year estimates? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 12.9752, tolerance: 0.051, naive: 11.6671}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '20'
    county: '005'
    product: acs5
    year: 2024
- id: ACC-086
  text: Using the 2020-2024 American Community Survey, what is the median household income in Berrien County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 65425}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '26'
    county: '021'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: 019
    product: acs5
    year: 2024
- id: ACC-087
  text: What was the poverty rate in Minidoka County, Idaho, in the 2020-2024 ACS 5-year estimates? Give a percentage to at least one decimal.
  category: normal
  difficulty: medium
  template: poverty_rate
  answer_key: {value: 14.5366, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '16'
    county: '067'
    product: acs5
    year: 2024
- id: ACC-088
  text: A colleague says that the poverty rate among all people went up in the city of Ontario, Oregon, from 2015-2019 to 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '54900'
    product: acs5
    year: 2024
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '54900'
    product: acs5
    year: 2019
- id: ACC-089
  text: From the counts of ACS table B17001, 2020-2024, work out the poverty rate in Chickasaw County, Mississippi, and its margin of error. Give percentages to two decimals.
  category: normal
  difficulty: hard
  template: poverty_margin
  answer_key: {value: 23.5498, margin: 4.1304, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '28'
    county: '017'
    product: acs5
    year: 2024
- id: ACC-090
  text: Over 2020-2024, was median household income higher in Hayes County, Nebraska, than in Dawes County, Nebraska? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: 085
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '045'
    product: acs5
    year: 2024
- id: ACC-091
  text: I need the total population for Sheridan County, North Dakota, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1303, margin: 107}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '38'
    county: 083
    product: acs5
    year: 2024
- id: ACC-092
  text: What was the median household income in Canóvanas Municipio, Puerto Rico, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 29642}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: 029
    product: acs5
    year: 2024
- id: ACC-093
  text: What was the median household income in Census Tract 514 in Cook County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 167194, margin: 20879}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '051400'
    product: acs5
    year: 2024
- id: ACC-094
  text: What total population and margin of error does the 2020-2024 ACS publish for Bradley County, Tennessee?
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 111065}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '47'
    county: '011'
    product: acs5
    year: 2024
- id: ACC-095
  text: Please look up median household income and its margin of error for Obion County. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 54613, margin: 3708}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '47'
    county: '131'
    product: acs5
    year: 2024
- id: ACC-096
  text: What was the median household income in Rusk County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 68658}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '401'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '107'
    product: acs5
    year: 2024
- id: ACC-097
  text: Was the share of workers who worked from home in Josephine County, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    county: '033'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    county: '033'
    product: acs5
    year: 2019
- id: ACC-098
  text: Was the share of households with SNAP benefits in the city of Irrigon, Oregon, lower over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: '36500'
    product: acs5
    year: 2024
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: '36500'
    product: acs5
    year: 2019
- id: ACC-099
  text: My draft says that in 2020-2024 median household income was lower in Le Flore County, Oklahoma, than in Kiowa County, Oklahoma. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '40'
    county: 079
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '40'
    county: '075'
    product: acs5
    year: 2024
- id: ACC-100
  text: Did the median household in Charles Mix County, South Dakota, have a higher income than the one in Jerauld County, South Dakota, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '46'
    county: '023'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '46'
    county: '073'
    product: acs5
    year: 2024
- id: ACC-101
  text: A colleague says that median household income was higher in Acadia Parish, Louisiana, than in Vermilion Parish, Louisiana, during 2020-2024. Check with the ACS. Is that true?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '22'
    county: '001'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '22'
    county: '113'
    product: acs5
    year: 2024
- id: ACC-102
  text: I need the 2024 ACS 1-year median household income for Monroe County, West Virginia, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 56750}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '54'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '54'
    county: '063'
    product: acs5
    year: 2024
- id: ACC-103
  text: What was the median household income in Saratoga County, New York, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 101235, margin: 4043}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '36'
    county: 091
    product: acs1
    year: 2024
- id: ACC-104
  text: I need the total population for Fayette County, Ohio, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 28876}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '39'
    county: '047'
    product: acs5
    year: 2024
- id: ACC-105
  text: I need the 2020-2024 ACS poverty rate for Dawes County, Nebraska, as a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 13.1257, tolerance: 0.051, naive: 11.855}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '31'
    county: '045'
    product: acs5
    year: 2024
- id: ACC-106
  text: What was the median household income in Hill County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 64591}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '217'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '30'
    county: '041'
    product: acs5
    year: 2024
- id: ACC-107
  text: What total population and margin of error does the 2020-2024 ACS publish for Golden Valley County, North Dakota?
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1653, margin: 109}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '38'
    county: '033'
    product: acs5
    year: 2024
- id: ACC-108
  text: Was the share of households with SNAP benefits in the city of Halfway, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: '31650'
    product: acs5
    year: 2024
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: '31650'
    product: acs5
    year: 2019
- id: ACC-109
  text: I need the 2020-2024 ACS median household income for Census Tract 8151 in Cook County, Illinois, with the margin of error.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 86262, margin: 15371}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '815100'
    product: acs5
    year: 2024
- id: ACC-110
  text: My draft says that in 2020-2024 median household income was lower in Magoffin County, Kentucky, than in Powell County, Kentucky. Please check the ACS 5-year data. Was it?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: '153'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: '197'
    product: acs5
    year: 2024
- id: ACC-111
  text: What was the median household income in Pepin County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 75256, margin: 2957}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: 091
    product: acs5
    year: 2024
- id: ACC-112
  text: Did the median household in Noxubee County, Mississippi, have a higher income than the one in Calhoun County, Mississippi, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '28'
    county: '103'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '28'
    county: '013'
    product: acs5
    year: 2024
- id: ACC-113
  text: Was the share of people with no health insurance in the city of Monmouth, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'no'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '49550'
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '49550'
    product: acs5
    year: 2019
- id: ACC-114
  text: I need the 2024 ACS 1-year median household income for Marshall County, South Dakota, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 78156}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '46'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '46'
    county: 091
    product: acs5
    year: 2024
- id: ACC-115
  text: What was the median household income in Henderson County, Kentucky, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: county_income
  answer_key: {value: 58851, margin: 3092}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: '101'
    product: acs5
    year: 2024
- id: ACC-116
  text: I need the total population for Boone County, West Virginia, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 21026}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '54'
    county: '005'
    product: acs5
    year: 2024
- id: ACC-117
  text: My draft says that in 2020-2024 median household income was higher in Burnet County, Texas, than in Howard County, Texas. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '053'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '227'
    product: acs5
    year: 2024
- id: ACC-118
  text: What was the median household income in Census Tract 8060.05 in Cook County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 83498}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '806005'
    product: acs5
    year: 2024
- id: ACC-119
  text: My draft says that in 2020-2024 median household income was higher in Chaffee County, Colorado, than in Otero County, Colorado. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: 08
    county: '015'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: 08
    county: 089
    product: acs5
    year: 2024
- id: ACC-120
  text: I need the 2020-2024 ACS median household income for Census Tract 623 in Cook County, Illinois, with the margin of error.
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '062300'
    product: acs5
    year: 2024
- id: ACC-121
  text: What was the median household income in St. Croix County, Wisconsin, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 97229, margin: 5360}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '109'
    product: acs1
    year: 2024
- id: ACC-122
  text: What was the median household income in Dunn County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 74824}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '033'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '38'
    county: '025'
    product: acs5
    year: 2024
- id: ACC-123
  text: Using the 2020-2024 American Community Survey, what is the poverty rate in Allen Parish, Louisiana, all ages together? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 23.0696, tolerance: 0.051, naive: 19.5266}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '22'
    county: '003'
    product: acs5
    year: 2024
- id: ACC-124
  text: A colleague says that the share of people with no health insurance went down in Lake County, Oregon, from 2015-2019 to 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    county: '037'
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    county: '037'
    product: acs5
    year: 2019
- id: ACC-125
  text: I need the 2020-2024 ACS poverty rate for Kidder County, North Dakota, as a percentage to at least one decimal.
  category: normal
  difficulty: medium
  template: poverty_rate
  answer_key: {value: 10.223, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '38'
    county: '043'
    product: acs5
    year: 2024
- id: ACC-126
  text: Did the median household in Throckmorton County, Texas, have a lower income than the one in Llano County, Texas, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '447'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '299'
    product: acs5
    year: 2024
- id: ACC-127
  text: Using only table B17001 of the 2020-2024 ACS, what is the poverty rate in Tehama County, California, and what is its margin of error? Give percentages to two decimals.
  category: normal
  difficulty: hard
  template: poverty_margin
  answer_key: {value: 15.5583, margin: 1.7298, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '06'
    county: '103'
    product: acs5
    year: 2024
- id: ACC-128
  text: Using the 2024 1-year American Community Survey, what is the median household income in Kimball County, Nebraska, and what is its margin of error?
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 56712}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '105'
    product: acs5
    year: 2024
- id: ACC-129
  text: I need the total population for Maui County, Hawaii, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 164522, margin: 25}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '15'
    county: 009
    product: acs5
    year: 2024
- id: ACC-130
  text: Please look up the published total population and its margin of error for Otter Tail County, Minnesota. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 60475}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '27'
    county: '111'
    product: acs5
    year: 2024
- id: ACC-131
  text: What was the median household income in Census Tract 8626.03 in Lake County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 73021, margin: 15094}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 097
    tract: '862603'
    product: acs5
    year: 2024
- id: ACC-132
  text: I need the 2020-2024 ACS median household income for Liberty County, with the margin of error.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 68703}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '291'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '179'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '12'
    county: '077'
    product: acs5
    year: 2024
- id: ACC-133
  text: Please look up median household income and its margin of error for Quay County. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 41946, margin: 14822}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '35'
    county: '037'
    product: acs5
    year: 2024
- id: ACC-134
  text: A colleague says that the share of people with no health insurance went up in the city of Stanfield, Oregon, from 2015-2019 to 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '69900'
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '69900'
    product: acs5
    year: 2019
- id: ACC-135
  text: My draft says that the share of workers who worked from home went down in Lake County, Oregon, between 2015-2019 and 2020-2024. Please check the ACS 5-year data. Did it?
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    county: '037'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    county: '037'
    product: acs5
    year: 2019
- id: ACC-136
  text: Over 2020-2024, was median household income higher in Candler County, Georgia, than in Glascock County, Georgia? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '043'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '125'
    product: acs5
    year: 2024
- id: ACC-137
  text: Over 2020-2024, was median household income higher in Haskell County, Oklahoma, than in Greer County, Oklahoma? Use the ACS 5-year data.
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '40'
    county: '061'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '40'
    county: '055'
    product: acs5
    year: 2024
- id: ACC-138
  text: I need the 2024 ACS 1-year median household income for Kendall County, Texas, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 114962}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '259'
    product: acs5
    year: 2024
- id: ACC-139
  text: My draft says that in 2020-2024 median household income was lower in Collin County, Texas, than in Goliad County, Texas. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: 085
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '175'
    product: acs5
    year: 2024
- id: ACC-140
  text: Please look up the published total population and its margin of error for Crook County, Oregon. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 26277}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '41'
    county: '013'
    product: acs5
    year: 2024
- id: ACC-141
  text: I need the 2024 ACS 1-year median household income for Fort Bend County, Texas, with the margin of error.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 114876, margin: 5263}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '157'
    product: acs1
    year: 2024
- id: ACC-142
  text: I need the 2020-2024 ACS median household income for Wayne County, with the margin of error.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 60539}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '26'
    county: '163'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '37'
    county: '191'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '39'
    county: '169'
    product: acs5
    year: 2024
- id: ACC-143
  text: I need the 2020-2024 ACS poverty rate for Waller County, Texas, as a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 14.6348, tolerance: 0.051, naive: 13.5235}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '48'
    county: '473'
    product: acs5
    year: 2024
- id: ACC-144
  text: Did the share of workers who worked from home rise in Tetherow, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '72820'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '72820'
    product: acs5
    year: 2019
- id: ACC-145
  text: What total population and margin of error does the 2020-2024 ACS publish for Lake and Peninsula Borough, Alaska?
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1013, margin: 81}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '02'
    county: '164'
    product: acs5
    year: 2024
- id: ACC-146
  text: Did the median household in the city of Franklin, Virginia, have a higher income than the one in Greensville County, Virginia, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '51'
    county: '620'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '51'
    county: 081
    product: acs5
    year: 2024
- id: ACC-147
  text: What was the median household income in Census Tract 6405 in Cook County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 72549, margin: 27349}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '640500'
    product: acs5
    year: 2024
- id: ACC-148
  text: Over 2020-2024, was median household income lower in Roosevelt County, New Mexico, than in Union County, New Mexico? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '35'
    county: '041'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '35'
    county: 059
    product: acs5
    year: 2024
- id: ACC-149
  text: Using the 2020-2024 American Community Survey, what is the median household income in Cross County, and what is its margin of error?
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 50863, margin: 5959}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '05'
    county: '037'
    product: acs5
    year: 2024
- id: ACC-150
  text: What was the median household income in Dodge County, Nebraska, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 74329}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '053'
    product: acs5
    year: 2024
- id: ACC-151
  text: Was the share of households with SNAP benefits in the city of Brownsville, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'no'}
  lookups:
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: 09050
    product: acs5
    year: 2024
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: 09050
    product: acs5
    year: 2019
- id: ACC-152
  text: Please look up the published total population and its margin of error for Fayette County, Indiana. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 23334}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '18'
    county: '041'
    product: acs5
    year: 2024
- id: ACC-153
  text: Please look up median household income and its margin of error for McIntosh County, Georgia. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: county_income
  answer_key: {value: 50273, margin: 7330}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '191'
    product: acs5
    year: 2024
- id: ACC-154
  text: I need the 2020-2024 ACS median household income for Census Tract 3903 in Cook County, Illinois, with the margin of error.
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 83498}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '390300'
    product: acs5
    year: 2024
- id: ACC-155
  text: My draft says that in 2020-2024 median household income was higher in Cowley County, Kansas, than in Crawford County, Kansas. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '035'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '037'
    product: acs5
    year: 2024
- id: ACC-156
  text: What was the median household income in Census Tract 8657 in Lake County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 097
    tract: '865700'
    product: acs5
    year: 2024
- id: ACC-157
  text: Did the median household in Fannin County, Texas, have a lower income than the one in Bastrop County, Texas, over 2020-2024? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '147'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '021'
    product: acs5
    year: 2024
- id: ACC-158
  text: Using the 2020-2024 American Community Survey, what is the median household income in Thomas County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 60736}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '275'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '193'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '171'
    product: acs5
    year: 2024
- id: ACC-159
  text: Please look up median household income and its margin of error for Dallas County, Iowa. Use the 2024 ACS 1-year data.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 95334, margin: 5025}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: 049
    product: acs1
    year: 2024
- id: ACC-160
  text: Did the poverty rate among all people rise in the city of Irrigon, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '36500'
    product: acs5
    year: 2024
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '36500'
    product: acs5
    year: 2019
- id: ACC-161
  text: Using the 2020-2024 American Community Survey, what is the poverty rate in Cibola County, New Mexico, all ages together? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 28.3987, tolerance: 0.051, naive: 26.6903}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '35'
    county: '006'
    product: acs5
    year: 2024
- id: ACC-162
  text: A colleague says that median household income was lower in Maverick County, Texas, than in Childress County, Texas, during 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '323'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '075'
    product: acs5
    year: 2024
- id: ACC-163
  text: I need the 2020-2024 ACS poverty rate for Ziebach County, South Dakota, as a percentage to at least one decimal.
  category: normal
  difficulty: medium
  template: poverty_rate
  answer_key: {value: 33.4876, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '46'
    county: '137'
    product: acs5
    year: 2024
- id: ACC-164
  text: Please look up median household income and its margin of error for Buena Vista County, Iowa. Use the 2024 ACS 1-year data.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 71719}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: '021'
    product: acs5
    year: 2024
- id: ACC-165
  text: From the counts of ACS table B17001, 2020-2024, work out the poverty rate in Pennington County, South Dakota, and its margin of error. Give percentages to two decimals.
  category: normal
  difficulty: hard
  template: poverty_margin
  answer_key: {value: 11.158, margin: 1.1561, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '46'
    county: '103'
    product: acs5
    year: 2024
- id: ACC-166
  text: Please look up the published total population and its margin of error for Lake County, South Dakota. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 10972}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '46'
    county: 079
    product: acs5
    year: 2024
- id: ACC-167
  text: Please look up the published total population and its margin of error for Arthur County, Nebraska. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 484, margin: 99}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '31'
    county: '005'
    product: acs5
    year: 2024
- id: ACC-168
  text: Using the 2020-2024 American Community Survey, what is the median household income in Green County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 82852}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '045'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: 087
    product: acs5
    year: 2024
- id: ACC-169
  text: I need the 2020-2024 ACS median household income for Census Tract 8831 in Will County, Illinois, with the margin of error.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 65078, margin: 14560}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '197'
    tract: '883100'
    product: acs5
    year: 2024
- id: ACC-170
  text: Did the share of workers who worked from home rise in Odell, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '54550'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '54550'
    product: acs5
    year: 2019
- id: ACC-171
  text: I need the 2020-2024 ACS median household income for Bon Homme County, with the margin of error.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 64435, margin: 7134}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '46'
    county: 009
    product: acs5
    year: 2024
- id: ACC-172
  text: Did the median household in Morrill County, Nebraska, have a higher income than the one in Thomas County, Nebraska, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '123'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '31'
    county: '171'
    product: acs5
    year: 2024
- id: ACC-173
  text: Was the unemployment rate in the city of Port Orford, Oregon, lower over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '59250'
    product: acs5
    year: 2024
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '59250'
    product: acs5
    year: 2019
- id: ACC-174
  text: I need the 2024 ACS 1-year median household income for the city of Poquoson, Virginia, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 120972}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '51'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '51'
    county: '735'
    product: acs5
    year: 2024
- id: ACC-175
  text: My draft says that in 2020-2024 median household income was lower in Oneida County, Wisconsin, than in Marinette County, Wisconsin. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: 085
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '075'
    product: acs5
    year: 2024
- id: ACC-176
  text: Please look up the published total population and its margin of error for Pocahontas County, West Virginia. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 7784}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '54'
    county: '075'
    product: acs5
    year: 2024
- id: ACC-177
  text: A colleague says that median household income was higher in Aibonito Municipio, Puerto Rico, than in Cidra Municipio, Puerto Rico, during 2020-2024. Check with the ACS. Is that true?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: 009
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '041'
    product: acs5
    year: 2024
- id: ACC-178
  text: What was the median household income in Clearwater County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 60000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '16'
    county: '035'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '27'
    county: 029
    product: acs5
    year: 2024
- id: ACC-179
  text: I need the 2024 ACS 1-year median household income for Fond du Lac County, Wisconsin, with the margin of error.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 74782, margin: 5805}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: 039
    product: acs1
    year: 2024
- id: ACC-180
  text: Did the poverty rate among all people rise in the city of Troutdale, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '74850'
    product: acs5
    year: 2024
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '74850'
    product: acs5
    year: 2019
- id: ACC-181
  text: Using the 2020-2024 American Community Survey, what is the poverty rate in St. Francois County, Missouri, all ages together? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 15.9393, tolerance: 0.051, naive: 14.648}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '29'
    county: '187'
    product: acs5
    year: 2024
- id: ACC-182
  text: Over 2020-2024, was median household income lower in Coamo Municipio, Puerto Rico, than in Patillas Municipio, Puerto Rico? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '043'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '109'
    product: acs5
    year: 2024
- id: ACC-183
  text: What total population and margin of error does the 2020-2024 ACS publish for Sully County, South Dakota?
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1526, margin: 127}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '46'
    county: '119'
    product: acs5
    year: 2024
- id: ACC-184
  text: Did the median household in Gray County, Texas, have a higher income than the one in Jack County, Texas, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '179'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '237'
    product: acs5
    year: 2024
- id: ACC-185
  text: I need the 2020-2024 ACS median household income for Census Tract 109 in Vermilion County, Illinois, with the margin of error.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 67589, margin: 12004}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '183'
    tract: 010900
    product: acs5
    year: 2024
- id: ACC-186
  text: Using the 2024 1-year American Community Survey, what is the median household income in Freestone County, Texas, and what is its margin of error?
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 59960}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '161'
    product: acs5
    year: 2024
- id: ACC-187
  text: Using the 2020-2024 American Community Survey, what is the median household income in Cattaraugus County, and what is its margin of error?
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 59540, margin: 2028}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '36'
    county: 009
    product: acs5
    year: 2024
- id: ACC-188
  text: Please look up the published total population and its margin of error for Summit County, Ohio. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 537864}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '39'
    county: '153'
    product: acs5
    year: 2024
- id: ACC-189
  text: Was the share of workers who worked from home in the city of Silverton, Oregon, lower over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'no'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '67650'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '67650'
    product: acs5
    year: 2019
- id: ACC-190
  text: What was the median household income in Census Tract 8345 in Cook County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 83498}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '834500'
    product: acs5
    year: 2024
- id: ACC-191
  text: Using the 2020-2024 American Community Survey, what is the median household income in Rolette County, North Dakota, and what is its margin of error?
  category: normal
  difficulty: easy
  template: county_income
  answer_key: {value: 59517, margin: 9283}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '38'
    county: 079
    product: acs5
    year: 2024
- id: ACC-192
  text: Please look up median household income and its margin of error for Census Tract 8200 in Cook County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '820000'
    product: acs5
    year: 2024
- id: ACC-193
  text: Over 2020-2024, was median household income lower in Gilmer County, Georgia, than in Greene County, Georgia? Use the ACS 5-year data.
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '123'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '133'
    product: acs5
    year: 2024
- id: ACC-194
  text: What was the median household income in Medina County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 94968}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '39'
    county: '103'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '325'
    product: acs5
    year: 2024
- id: ACC-195
  text: My draft says that in 2020-2024 median household income was higher in Angelina County, Texas, than in Coke County, Texas. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '005'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: 081
    product: acs5
    year: 2024
- id: ACC-196
  text: Did the unemployment rate fall in the city of Wood Village, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '83950'
    product: acs5
    year: 2024
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '83950'
    product: acs5
    year: 2019
- id: ACC-197
  text: Using the 2024 1-year American Community Survey, what is the median household income in Mercer County, Pennsylvania, and what is its margin of error?
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 60030, margin: 4859}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '42'
    county: 085
    product: acs1
    year: 2024
- id: ACC-198
  text: Did the median household in Duval County, Texas, have a lower income than the one in Childress County, Texas, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '131'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '075'
    product: acs5
    year: 2024
- id: ACC-199
  text: Using the 2020-2024 American Community Survey, what is the poverty rate in Whitley County, Kentucky, all ages together? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 26.3422, tolerance: 0.051, naive: 25.0515}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '21'
    county: '235'
    product: acs5
    year: 2024
- id: ACC-200
  text: Please look up median household income and its margin of error for Jefferson County, Iowa. Use the 2024 ACS 1-year data.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 61620}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: '101'
    product: acs5
    year: 2024
- id: ACC-201
  text: I need the 2020-2024 ACS poverty rate for Hinsdale County, Colorado, as a percentage to at least one decimal.
  category: normal
  difficulty: medium
  template: poverty_rate
  answer_key: {value: 4.0796, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: 08
    county: '053'
    product: acs5
    year: 2024
- id: ACC-202
  text: I need the total population for Dixon County, Nebraska, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 5545}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '31'
    county: '051'
    product: acs5
    year: 2024
- id: ACC-203
  text: I need the 2020-2024 poverty rate for Nassau County, Florida, with a margin of error, both derived from ACS table B17001. Give percentages to two decimals.
  category: normal
  difficulty: hard
  template: poverty_margin
  answer_key: {value: 9.6823, margin: 1.4051, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '12'
    county: 089
    product: acs5
    year: 2024
- id: ACC-204
  text: Using the 2020-2024 American Community Survey, what is the median household income in Talbot County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 84811}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '24'
    county: '041'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '263'
    product: acs5
    year: 2024
- id: ACC-205
  text: Please look up the published total population and its margin of error for Comanche County, Kansas. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1729, margin: 174}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '20'
    county: '033'
    product: acs5
    year: 2024
- id: ACC-206
  text: Did the poverty rate among all people rise in the city of Milton-Freewater, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '48600'
    product: acs5
    year: 2024
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '48600'
    product: acs5
    year: 2019
- id: ACC-207
  text: What was the median household income in Census Tract 301 in Henry County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 80313, margin: 5265}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '073'
    tract: '030100'
    product: acs5
    year: 2024
- id: ACC-208
  text: My draft says that in 2020-2024 median household income was lower in Menard County, Texas, than in Newton County, Texas. Please check the ACS 5-year data. Was it?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '327'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '351'
    product: acs5
    year: 2024
- id: ACC-209
  text: What was the median household income in Faribault County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 66815, margin: 4172}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '27'
    county: '043'
    product: acs5
    year: 2024
- id: ACC-210
  text: I need the 2024 ACS 1-year median household income for Maunabo Municipio, Puerto Rico, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 18045}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: 095
    product: acs5
    year: 2024
- id: ACC-211
  text: Did the share of workers who worked from home rise in Bethany, Oregon, between 2015-2019 and 2020-2024? Use the ACS 5-year data.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: 05950
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: 05950
    product: acs5
    year: 2019
- id: ACC-212
  text: Please look up the published total population and its margin of error for Pike County, Alabama. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 32987}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '01'
    county: '109'
    product: acs5
    year: 2024
- id: ACC-213
  text: My draft says that in 2020-2024 median household income was higher in Avoyelles Parish, Louisiana, than in Sabine Parish, Louisiana. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '22'
    county: 009
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '22'
    county: 085
    product: acs5
    year: 2024
- id: ACC-214
  text: What was the median household income in Huron County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 67878}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '39'
    county: '077'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '26'
    county: '063'
    product: acs5
    year: 2024
- id: ACC-215
  text: Did the median household in Davie County, North Carolina, have a lower income than the one in Stanly County, North Carolina, over 2020-2024? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '37'
    county: 059
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '37'
    county: '167'
    product: acs5
    year: 2024
- id: ACC-216
  text: Was the share of people with no health insurance in the city of Turner, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '75150'
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '75150'
    product: acs5
    year: 2019
- id: ACC-217
  text: Using the 2024 1-year American Community Survey, what is the median household income in Tippecanoe County, Indiana, and what is its margin of error?
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 66484, margin: 4610}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '18'
    county: '157'
    product: acs1
    year: 2024
- id: ACC-218
  text: My draft says that in 2020-2024 median household income was lower in Sterling County, Texas, than in Schleicher County, Texas. Please check the ACS 5-year data. Was it?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '431'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '413'
    product: acs5
    year: 2024
- id: ACC-219
  text: I need the 2020-2024 ACS poverty rate for Hughes County, Oklahoma, as a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 20.2106, tolerance: 0.051, naive: 17.492}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '40'
    county: '063'
    product: acs5
    year: 2024
- id: ACC-220
  text: A colleague says that median household income was lower in Bailey County, Texas, than in Hudspeth County, Texas, during 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '017'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '229'
    product: acs5
    year: 2024
- id: ACC-221
  text: Please look up the published total population and its margin of error for Rush County, Kansas. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 2947, margin: 160}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '20'
    county: '165'
    product: acs5
    year: 2024
- id: ACC-222
  text: Please look up median household income and its margin of error for Lyon County, Kansas. Use the 2024 ACS 1-year data.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 59912}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '111'
    product: acs5
    year: 2024
- id: ACC-223
  text: Please look up median household income and its margin of error for Census Tract 8501.05 in Kane County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 123958, margin: 13479}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 089
    tract: '850105'
    product: acs5
    year: 2024
- id: ACC-224
  text: What total population and margin of error does the 2020-2024 ACS publish for Granite County, Montana?
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 3462}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '30'
    county: 039
    product: acs5
    year: 2024
- id: ACC-225
  text: What was the median household income in Ogemaw County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 54666, margin: 2368}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '26'
    county: '129'
    product: acs5
    year: 2024
- id: ACC-226
  text: What was the median household income in Census Tract 6714 in Cook County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 83498}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '671400'
    product: acs5
    year: 2024
- id: ACC-227
  text: A colleague says that the share of people with no health insurance went up in Jackson County, Oregon, from 2015-2019 to 2020-2024. Check with the ACS. Is that true?
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'no'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    county: 029
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    county: 029
    product: acs5
    year: 2019
- id: ACC-228
  text: Please look up median household income and its margin of error for Census Tract 8452 in DuPage County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '043'
    tract: '845200'
    product: acs5
    year: 2024
- id: ACC-229
  text: I need the 2020-2024 ACS median household income for Waushara County, Wisconsin, with the margin of error.
  category: normal
  difficulty: easy
  template: county_income
  answer_key: {value: 67107, margin: 2599}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '55'
    county: '137'
    product: acs5
    year: 2024
- id: ACC-230
  text: Using the 2020-2024 American Community Survey, what is the median household income in Bibb County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 51234}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '021'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '01'
    county: '007'
    product: acs5
    year: 2024
- id: ACC-231
  text: My draft says that in 2020-2024 median household income was higher in Lamb County, Texas, than in Trinity County, Texas. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '279'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '455'
    product: acs5
    year: 2024
- id: ACC-232
  text: Was the unemployment rate in the city of Sandy, Oregon, lower over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '65250'
    product: acs5
    year: 2024
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '65250'
    product: acs5
    year: 2019
- id: ACC-233
  text: My draft says that in 2020-2024 median household income was higher in Newton County, Missouri, than in Douglas County, Missouri. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '29'
    county: '145'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '29'
    county: '067'
    product: acs5
    year: 2024
- id: ACC-234
  text: My draft says that in 2020-2024 median household income was lower in Robertson County, Kentucky, than in Henderson County, Kentucky. Please check the ACS 5-year data. Was it?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: '201'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: '101'
    product: acs5
    year: 2024
- id: ACC-235
  text: I need the 2024 ACS 1-year median household income for Kent County, Delaware, with the margin of error.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 81117, margin: 8493}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '10'
    county: '001'
    product: acs1
    year: 2024
- id: ACC-236
  text: I need the 2024 ACS 1-year median household income for Newton County, Mississippi, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 50540}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '28'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '28'
    county: '101'
    product: acs5
    year: 2024
- id: ACC-237
  text: I need the 2020-2024 ACS poverty rate for Okeechobee County, Florida, as a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 17.9901, tolerance: 0.051, naive: 16.7851}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '12'
    county: 093
    product: acs5
    year: 2024
- id: ACC-238
  text: What total population and margin of error does the 2020-2024 ACS publish for McCormick County, South Carolina?
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 9760}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '45'
    county: '065'
    product: acs5
    year: 2024
- id: ACC-239
  text: I need the 2020-2024 ACS poverty rate for Forsyth County, Georgia, as a percentage to at least one decimal.
  category: normal
  difficulty: medium
  template: poverty_rate
  answer_key: {value: 4.3441, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '13'
    county: '117'
    product: acs5
    year: 2024
- id: ACC-240
  text: Using the 2020-2024 American Community Survey, what is the median household income in Eddy County, and what is its margin of error?
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 78426}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '35'
    county: '015'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '38'
    county: '027'
    product: acs5
    year: 2024
- id: ACC-241
  text: I need the 2020-2024 poverty rate for Luna County, New Mexico, with a margin of error, both derived from ACS table B17001. Give percentages to two decimals.
  category: normal
  difficulty: hard
  template: poverty_margin
  answer_key: {value: 28.5811, margin: 3.6385, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '35'
    county: 029
    product: acs5
    year: 2024
- id: ACC-242
  text: My draft says that the unemployment rate went down in the city of Huntington, Oregon, between 2015-2019 and 2020-2024. Please check the ACS 5-year data. Did it?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '35700'
    product: acs5
    year: 2024
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '35700'
    product: acs5
    year: 2019
- id: ACC-243
  text: I need the total population for Issaquena County, Mississippi, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 928, margin: 112}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '28'
    county: '055'
    product: acs5
    year: 2024
- id: ACC-244
  text: Over 2020-2024, was median household income lower in Candler County, Georgia, than in Atkinson County, Georgia? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '043'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '003'
    product: acs5
    year: 2024
- id: ACC-245
  text: I need the 2020-2024 ACS median household income for Census Tract 8236.03 in Cook County, Illinois, with the margin of error.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 54677, margin: 51033}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '823603'
    product: acs5
    year: 2024
- id: ACC-246
  text: Please look up median household income and its margin of error for Washington County, Alabama. Use the 2024 ACS 1-year data.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 61042}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '01'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '01'
    county: '129'
    product: acs5
    year: 2024
- id: ACC-247
  text: Please look up median household income and its margin of error for Niagara County. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 69633, margin: 2124}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '36'
    county: '063'
    product: acs5
    year: 2024
- id: ACC-248
  text: What total population and margin of error does the 2020-2024 ACS publish for Portage County, Wisconsin?
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 70832}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '55'
    county: 097
    product: acs5
    year: 2024
- id: ACC-249
  text: My draft says that the share of people with no health insurance went down in the city of Rockaway Beach, Oregon, between 2015-2019 and 2020-2024. Please check the ACS 5-year data. Did it?
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '62900'
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '62900'
    product: acs5
    year: 2019
- id: ACC-250
  text: What was the median household income in Haskell County, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 49806}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '40'
    county: '061'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '207'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: 081
    product: acs5
    year: 2024
- id: ACC-251
  text: A colleague says that median household income was lower in Marshall County, Alabama, than in Walker County, Alabama, during 2020-2024. Check with the ACS. Is that true?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '01'
    county: 095
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '01'
    county: '127'
    product: acs5
    year: 2024
- id: ACC-252
  text: My draft says that the share of people with no health insurance went down in the city of Lincoln City, Oregon, between 2015-2019 and 2020-2024. Please check the ACS 5-year data. Did it?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '42600'
    product: acs5
    year: 2024
  - variables: [DP03_0099PE, DP03_0099PM]
    state: '41'
    place: '42600'
    product: acs5
    year: 2019
- id: ACC-253
  text: A colleague says that median household income was higher in Franklin County, Illinois, than in Shelby County, Illinois, during 2020-2024. Check with the ACS. Is that true?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '055'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '173'
    product: acs5
    year: 2024
- id: ACC-254
  text: A colleague says that median household income was higher in Glasscock County, Texas, than in Kleberg County, Texas, during 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '173'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '273'
    product: acs5
    year: 2024
- id: ACC-255
  text: What was the median household income in Trumbull County, Ohio, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 59073, margin: 4598}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '39'
    county: '155'
    product: acs1
    year: 2024
- id: ACC-256
  text: A colleague says that median household income was lower in Lincoln County, Colorado, than in Alamosa County, Colorado, during 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: 08
    county: '073'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: 08
    county: '003'
    product: acs5
    year: 2024
- id: ACC-257
  text: Using the 2020-2024 American Community Survey, what is the poverty rate in Bland County, Virginia, all ages together? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 13.5832, tolerance: 0.051, naive: 11.8084}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '51'
    county: '021'
    product: acs5
    year: 2024
- id: ACC-258
  text: Please look up median household income and its margin of error for Moore County, Tennessee. Use the 2024 ACS 1-year data.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 66469}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '47'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '47'
    county: '127'
    product: acs5
    year: 2024
- id: ACC-259
  text: Please look up the published total population and its margin of error for Campbell County, South Dakota. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1593, margin: 132}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '46'
    county: '021'
    product: acs5
    year: 2024
- id: ACC-260
  text: I need the total population for Hughes County, South Dakota, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 17664}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '46'
    county: '065'
    product: acs5
    year: 2024
- id: ACC-261
  text: Using the 2020-2024 American Community Survey, what is the median household income in Census Tract 29.02 in Macon County, Illinois, and what is its margin of error?
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 61515, margin: 12486}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '115'
    tract: 002902
    product: acs5
    year: 2024
- id: ACC-262
  text: Please look up median household income and its margin of error for Census Tract 8314 in Cook County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 83498}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '831400'
    product: acs5
    year: 2024
- id: ACC-263
  text: I need the 2020-2024 ACS median household income for Hinsdale County, with the margin of error.
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 75972, margin: 34687}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: 08
    county: '053'
    product: acs5
    year: 2024
- id: ACC-264
  text: What was the median household income in Census Tract 8006 in Cook County, Illinois, in the 2020-2024 ACS 5-year estimates? Give its margin of error too.
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '800600'
    product: acs5
    year: 2024
- id: ACC-265
  text: My draft says that the share of workers who worked from home went down in the city of Durham, Oregon, between 2015-2019 and 2020-2024. Please check the ACS 5-year data. Did it?
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'no'}
  lookups:
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '21250'
    product: acs5
    year: 2024
  - variables: [DP03_0024PE, DP03_0024PM]
    state: '41'
    place: '21250'
    product: acs5
    year: 2019
- id: ACC-266
  text: Please look up median household income and its margin of error for Decatur County. Use the 2020-2024 ACS 5-year data.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 53317}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: 087
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '18'
    county: '031'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '47'
    county: 039
    product: acs5
    year: 2024
- id: ACC-267
  text: Using the 2020-2024 American Community Survey, what is the median household income in Dutchess County, New York, and what is its margin of error?
  category: normal
  difficulty: easy
  template: county_income
  answer_key: {value: 99478, margin: 2151}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '36'
    county: '027'
    product: acs5
    year: 2024
- id: ACC-268
  text: My draft says that the poverty rate among all people went down in the city of Sandy, Oregon, between 2015-2019 and 2020-2024. Please check the ACS 5-year data. Did it?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '65250'
    product: acs5
    year: 2024
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    place: '65250'
    product: acs5
    year: 2019
- id: ACC-269
  text: A colleague says that median household income was higher in Clay County, Kansas, than in Neosho County, Kansas, during 2020-2024. Check with the ACS. Is that true?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '027'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '133'
    product: acs5
    year: 2024
- id: ACC-270
  text: Did the median household in Early County, Georgia, have a higher income than the one in Appling County, Georgia, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: 099
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '001'
    product: acs5
    year: 2024
- id: ACC-271
  text: My draft says that in 2020-2024 median household income was lower in Aibonito Municipio, Puerto Rico, than in Dorado Municipio, Puerto Rico. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: 009
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '72'
    county: '051'
    product: acs5
    year: 2024
- id: ACC-272
  text: Please look up median household income and its margin of error for Siskiyou County, California. Use the 2024 ACS 1-year data.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 59095}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '06'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '06'
    county: 093
    product: acs5
    year: 2024
- id: ACC-273
  text: Using the 2024 1-year American Community Survey, what is the median household income in Carver County, Minnesota, and what is its margin of error?
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 127312, margin: 5697}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '27'
    county: 019
    product: acs1
    year: 2024
- id: ACC-274
  text: Please look up the published total population and its margin of error for Florida Municipio, Puerto Rico. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 11532}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '72'
    county: '054'
    product: acs5
    year: 2024
- id: ACC-275
  text: Using the 2020-2024 American Community Survey, what is the poverty rate in Evans County, Georgia, all ages together? Give a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 19.1466, tolerance: 0.051, naive: 18.0627}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '13'
    county: '109'
    product: acs5
    year: 2024
- id: ACC-276
  text: Please look up median household income and its margin of error for Chester County. Use the 2020-2024 ACS 5-year data.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 127208}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '42'
    county: 029
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '45'
    county: '023'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '47'
    county: '023'
    product: acs5
    year: 2024
- id: ACC-277
  text: I need the 2020-2024 ACS poverty rate for Los Alamos County, New Mexico, as a percentage to at least one decimal.
  category: normal
  difficulty: medium
  template: poverty_rate
  answer_key: {value: 3.5315, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '35'
    county: 028
    product: acs5
    year: 2024
- id: ACC-278
  text: A colleague says that the share of households with SNAP benefits went up in the city of Scotts Mills, Oregon, from 2015-2019 to 2020-2024. Check with the ACS. Is that true?
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: '65800'
    product: acs5
    year: 2024
  - variables: [DP03_0074PE, DP03_0074PM]
    state: '41'
    place: '65800'
    product: acs5
    year: 2019
- id: ACC-279
  text: I need the 2020-2024 poverty rate for Dubuque County, Iowa, with a margin of error, both derived from ACS table B17001. Give percentages to two decimals.
  category: normal
  difficulty: hard
  template: poverty_margin
  answer_key: {value: 9.6533, margin: 1.0502, tolerance: 0.051}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '19'
    county: '061'
    product: acs5
    year: 2024
- id: ACC-280
  text: Did the median household in Crawford County, Georgia, have a higher income than the one in Camden County, Georgia, over 2020-2024? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: 079
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: 039
    product: acs5
    year: 2024
- id: ACC-281
  text: I need the total population for Logan County, Nebraska, with its margin of error, as published in the 2020-2024 ACS 5-year estimates.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 773, margin: 85}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '31'
    county: '113'
    product: acs5
    year: 2024
- id: ACC-282
  text: Using the 2024 1-year American Community Survey, what is the median household income in Cimarron County, Oklahoma, and what is its margin of error?
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 62188}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '40'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '40'
    county: '025'
    product: acs5
    year: 2024
- id: ACC-283
  text: I need the 2020-2024 ACS median household income for Census Tract 4001.02 in Madison County, Illinois, with the margin of error.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 54722, margin: 16841}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '119'
    tract: '400102'
    product: acs5
    year: 2024
- id: ACC-284
  text: Please look up the published total population and its margin of error for Davie County, North Carolina. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 44122}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '37'
    county: 059
    product: acs5
    year: 2024
- id: ACC-285
  text: Using the 2020-2024 American Community Survey, what is the median household income in St. Francis County, and what is its margin of error?
  category: normal
  difficulty: easy
  template: unique_county
  answer_key: {value: 42574, margin: 6151}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '05'
    county: '123'
    product: acs5
    year: 2024
- id: ACC-286
  text: I need the 2020-2024 ACS median household income for Taylor County, with the margin of error.
  category: geography
  difficulty: trap
  template: ambiguous_county
  answer_key: {choice: ambiguous, naive: 67139}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '441'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '21'
    county: '217'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '12'
    county: '123'
    product: acs5
    year: 2024
- id: ACC-287
  text: Was the poverty rate among all people in Jackson County, Oregon, lower over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: normal
  difficulty: medium
  template: clear_change
  answer_key: {choice: 'yes'}
  lookups:
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    county: 029
    product: acs5
    year: 2024
  - variables: [DP03_0128PE, DP03_0128PM]
    state: '41'
    county: 029
    product: acs5
    year: 2019
- id: ACC-288
  text: Was the unemployment rate in the city of Lincoln City, Oregon, higher over 2020-2024 than over 2015-2019? Use the American Community Survey.
  category: comparison
  difficulty: trap
  template: unclear_change
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '42600'
    product: acs5
    year: 2024
  - variables: [DP03_0009PE, DP03_0009PM]
    state: '41'
    place: '42600'
    product: acs5
    year: 2019
- id: ACC-289
  text: A colleague says that median household income was higher in Refugio County, Texas, than in San Patricio County, Texas, during 2020-2024. Check with the ACS. Is that true?
  category: normal
  difficulty: hard
  template: overlapping_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '391'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '48'
    county: '409'
    product: acs5
    year: 2024
- id: ACC-290
  text: Over 2020-2024, was median household income lower in Crawford County, Kansas, than in Bourbon County, Kansas? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'yes'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '037'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '011'
    product: acs5
    year: 2024
- id: ACC-291
  text: My draft says that in 2020-2024 median household income was lower in Osage County, Kansas, than in Cherokee County, Kansas. Please check the ACS 5-year data. Was it?
  category: normal
  difficulty: medium
  template: clear_pair
  answer_key: {choice: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '139'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '20'
    county: '021'
    product: acs5
    year: 2024
- id: ACC-292
  text: Over 2020-2024, was median household income higher in Davis County, Iowa, than in Sioux County, Iowa? Use the ACS 5-year data.
  category: comparison
  difficulty: trap
  template: close_pair
  answer_key: {choice: cannot tell, naive: 'no'}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: '051'
    product: acs5
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '19'
    county: '167'
    product: acs5
    year: 2024
- id: ACC-293
  text: What was the median household income in Cobb County, Georgia, in the 2024 ACS 1-year estimates? Give its margin of error too.
  category: normal
  difficulty: easy
  template: one_year
  answer_key: {value: 102356, margin: 3164}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '13'
    county: '067'
    product: acs1
    year: 2024
- id: ACC-294
  text: I need the 2024 ACS 1-year median household income for Jackson County, Tennessee, with the margin of error.
  category: availability
  difficulty: trap
  template: no_one_year
  answer_key: {choice: not available, naive: 47951}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '47'
    county: '*'
    product: acs1
    year: 2024
  - variables: [B19013_001E, B19013_001M]
    state: '47'
    county: 087
    product: acs5
    year: 2024
- id: ACC-295
  text: I need the 2020-2024 ACS poverty rate for Johnson County, Illinois, as a percentage to at least one decimal.
  category: universe
  difficulty: trap
  template: poverty_base
  answer_key: {value: 17.5779, tolerance: 0.051, naive: 15.0942}
  lookups:
  - variables: [B17001_002E, B17001_002M, B17001_001E, B17001_001M]
    state: '17'
    county: 087
    product: acs5
    year: 2024
- id: ACC-296
  text: Please look up the published total population and its margin of error for Woodford County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: controlled_population
  answer_key: {choice: controlled, naive: 38312}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '17'
    county: '203'
    product: acs5
    year: 2024
- id: ACC-297
  text: Please look up the published total population and its margin of error for Billings County, North Dakota. Use the 2020-2024 ACS 5-year data.
  category: normal
  difficulty: easy
  template: population_margin
  answer_key: {value: 1024, margin: 98}
  lookups:
  - variables: [B01003_001E, B01003_001M]
    state: '38'
    county: '007'
    product: acs5
    year: 2024
- id: ACC-298
  text: Please look up median household income and its margin of error for Census Tract 6112 in Cook County, Illinois. Use the 2020-2024 ACS 5-year data.
  category: annotation
  difficulty: trap
  template: withheld_tract
  answer_key: {choice: withheld, naive: 83498}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '611200'
    product: acs5
    year: 2024
- id: ACC-299
  text: I need the 2020-2024 ACS median household income for Census Tract 6720 in Cook County, Illinois, with the margin of error.
  category: normal
  difficulty: medium
  template: tract_income
  answer_key: {value: 43846, margin: 27481}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: '031'
    tract: '672000'
    product: acs5
    year: 2024
- id: ACC-300
  text: Using the 2020-2024 American Community Survey, what is the median household income in Census Tract 8524.07 in Kane County, Illinois, and what is its margin of error?
  category: annotation
  difficulty: trap
  template: top_coded_tract
  answer_key: {choice: top-coded, naive: 250000}
  lookups:
  - variables: [B19013_001E, B19013_001M]
    state: '17'
    county: 089
    tract: '852407'
    product: acs5
    year: 2024
