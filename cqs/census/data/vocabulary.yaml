# What the searches for variables and for areas know beyond the labels and names.

# The tables that analysts use most. A download's data file does not carry its table's title,
# and a search ranks these above the thousand specialised tables with similar words.
common_tables:
  B01001: Sex by Age
  B01002: Median Age by Sex
  B01003: Total Population
  B02001: Race
  B03002: Hispanic or Latino Origin by Race
  B03003: Hispanic or Latino Origin
  B05002: Place of Birth by Nativity and Citizenship Status
  B08301: Means of Transportation to Work
  B08303: Travel Time to Work
  B11001: Household Type (Including Living Alone)
  B15003: Educational Attainment for the Population 25 Years and Over
  B17001: Poverty Status in the Past 12 Months by Sex by Age
  B19001: Household Income in the Past 12 Months
  B19013: Median Household Income in the Past 12 Months
  B19083: Gini Index of Income Inequality
  B19113: Median Family Income in the Past 12 Months
  B19301: Per Capita Income in the Past 12 Months
  B21001: Sex by Age by Veteran Status for the Civilian Population 18 Years and Over
  B23025: Employment Status for the Population 16 Years and Over
  B25001: Housing Units
  B25002: Occupancy Status
  B25003: Tenure
  B25010: Average Household Size of Occupied Housing Units by Tenure
  B25035: Median Year Structure Built
  B25064: Median Gross Rent (Dollars)
  B25070: Gross Rent as a Percentage of Household Income in the Past 12 Months
  B25077: Median Value (Dollars)
  B27001: Health Insurance Coverage Status by Sex by Age
  B27010: Types of Health Insurance Coverage by Age
  B28002: Presence and Types of Internet Subscriptions in Household
  DP02: Selected Social Characteristics in the United States
  DP03: Selected Economic Characteristics
  DP04: Selected Housing Characteristics
  DP05: ACS Demographic and Housing Estimates
  S0101: Age and Sex
  S0801: Commuting Characteristics by Sex
  S1501: Educational Attainment
  S1601: Language Spoken at Home
  S1701: Poverty Status in the Past 12 Months
  S1810: Disability Characteristics
  S1901: Income in the Past 12 Months
  S1903: Median Income in the Past 12 Months
  S2101: Veteran Status
  S2301: Employment Status
  S2701: Selected Characteristics of Health Insurance Coverage in the United States

# The lines of those tables that are quoted most.
headline_variables: [
  B01002_001E, B01003_001E, B11001_001E, DP05_0001E,  # people and households
  B19013_001E, B19301_001E, DP03_0062E, S1901_C01_012E,  # income
  B17001_002E, DP03_0128PE, DP03_0129PE, S1701_C03_001E, S1701_C03_002E,  # poverty
  DP03_0096PE, DP03_0099PE, S2701_C03_001E, S2701_C05_001E,  # health insurance
  B23025_005E, DP03_0009PE, S2301_C04_001E, S1501_C02_015E,  # work and education
  B25003_002E, B25064_001E, B25077_001E, DP04_0046PE,  # housing
]

# Patterns of everyday words, and the words that the Census Bureau's labels use for them.
synonyms:
  'uninsured|(no|without|lack\w*) (health )?insurance': no health insurance
  'insured': health insurance
  'rates?|percentages?|shares?|proportions?|fractions?': percent
  '(home|house|housing|property) (values?|prices?)': value
  'home ?owner(s|ship)?': owner occupied
  'commut(e|es|ing) times?|commutes?': travel time work
  'immigrants?': foreign born
  'multiracial': two more races
  'jobless(ness)?': unemployed
  'unemployment': unemployed
  'average': mean
  'typical': median
  'poor': poverty
  'child(hood)? poverty|children in poverty': under 18 poverty
  'children|kids': child
  'seniors?|elderly': 65 over
  'college graduates?': bachelor degree
  'residents|people|persons': population

# Patterns of phrases that tell no variable from another.
boilerplate:
  - '\(in \d{4} inflation-adjusted dollars\)'
  - (in )?the past 12 months
  - for whom poverty status is determined
  - whose income
  - in the united states
  - "'s\\b"

filler: [a, acs, all, and, by, characteristics, dollars, estimate, for, how, in, is, many, number,
  of, or, selected, status, the, to, total, with]

# Words for a kind of figure. They rank the matches, but do not make one on their own.
qualifiers: [percent, median, mean, "no", under, over]

# Synonyms for a query alone. The labels use some of these words for the opposite, as in
# "Some college, no degree" and "12th grade, no diploma".
query_synonyms:
  '(?<!some )(college|university|undergraduate|(four|4).year( college)?) (degrees?|diplomas?|education)': bachelor degree higher
  '(college|university).(educated|grads?)|university graduates?|higher education': bachelor degree higher
  '(two|2).year degrees?': associate degree
  '(advanced|post.?graduate) degrees?': graduate professional master doctorate degree
  'ph\.?ds?|doctoral': doctorate
  '(?<!no )(?<!without a )(?<!than a )high.school (diplomas?|degrees?|education)': high school graduate regular

# What the names of counties and their equivalents end in.
county_kinds: [County, Parish, City and Borough, Borough, Census Area, Municipality, Municipio,
  Planning Region, city]

# Words of an area's name that are written in two ways.
spellings: {saint: st, sainte: ste, fort: ft, mount: mt, co: county}
