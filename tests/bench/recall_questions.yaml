# Questions for tests/bench/recall.py, written and labelled by a model before any retrieval was
# run on them. A chunk answers a question if it is from one of `documents` and matches `pattern`,
# in any letter case. The method may be tuned on `tuning` only.

tuning:
  - question: "My town has about 12,000 people. Can I get one-year ACS numbers for it?"
    pattern: '65,000 (or more|people|\+)|at least 65,000|65,000\+'
    documents: [acs-api-handbook-2020, acs-concepts-and-terms, acs-general-handbook-2020,
      acs-geography-handbook-2020, acs-journalists-handbook-2020, acs-researchers-handbook-2020,
      acs-rural-handbook-2020, acs-state-local-handbook-2020, acs-summary-file-handbook-2023,
      using-1-year-or-5-year-estimates]
  - question: "How do I turn a margin of error into a standard error?"
    pattern: '(SE|standard error) ?=.{0,30}1\.645|Margin of Error / Z|divid\w+ .{0,60}1\.645'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023, acs-general-handbook-2020,
      acs-journalists-handbook-2020, acs-rural-handbook-2020,
      acs-statistical-testing-instructions, acs-worked-examples-standard-errors,
      poverty-data-sources-questions-2008]
  - question: "How can I tell whether two cities' poverty rates are really different or it's just noise?"
    pattern: 'Z ?> ?1\.645|critical value|Testing Tool (to help|to make|consists)'
    documents: [acs-general-handbook-2020, acs-journalists-handbook-2020,
      acs-researchers-handbook-2020, acs-rural-handbook-2020,
      acs-statistical-testing-instructions, acs-worked-examples-standard-errors,
      poverty-data-sources-questions-2008]
  - question: "Can I treat a five-year estimate as the value for the middle year?"
    pattern: 'the midpoint of the (5-year|time)'
    documents: [acs-general-handbook-2020, period-estimates]
  - question: "Is a ZIP code the same thing as the Census ZIP area?"
    pattern: 'ZCTAs are generalized|Not all valid ZIP'
    documents: [zip-code-tabulation-areas]
  - question: "Why did the margins of error get bigger in the releases that include the pandemic year?"
    pattern: 'Increase to 5-Year Margins|margins? of error.{0,200}(pandemic|2020 data)'
    documents: [acs-accuracy-5year-2019-2023]
  - question: "What's the smallest area that I can get ACS data for?"
    pattern: 'block groups are the (small|low)|down to the .{0,20}block group'
    documents: [acs-general-handbook-2020, acs-geography-handbook-2020,
      acs-journalists-handbook-2020, acs-researchers-handbook-2020]
  - question: "What's the difference between a CDP and a real city?"
    pattern: 'A CDP is'
    documents: [acs-journalists-handbook-2020]
  - question: "I need a 95% confidence interval rather than the 90% one. How do I convert?"
    pattern: '1\.96'
    documents: [acs-general-handbook-2020, acs-statistical-testing-instructions,
      poverty-data-sources-questions-2008]
  - question: "Do food stamps or capital gains count as income?"
    pattern: 'not included as income'
    documents: [acs-subject-definitions-2023]
  - question: "Why doesn't the ACS unemployment rate match the one from the Bureau of Labor Statistics?"
    pattern: 'Local Area Unemployment|differ from statistics based on'
    documents: [acs-subject-definitions-2023]
  - question: "Where does a snowbird who winters in Arizona get counted?"
    pattern: '“current residence|seasonal populations—|(2|two)-month rule'
    documents: [acs-general-handbook-2020, acs-rural-handbook-2020]
  - question: "Do I have to answer the ACS if it comes in the mail?"
    pattern: 'mandatory|required by law|legal obligation'
    documents: [acs-general-handbook-2020, acs-subject-definitions-2023,
      response-rates-definitions]
  - question: "Should I use the ACS for an official population count of my county?"
    pattern: 'produces and disseminates the official'
    documents: [acs-general-handbook-2020, acs-researchers-handbook-2020,
      acs-state-local-handbook-2020, acs-subject-definitions-2023,
      poverty-data-sources-questions-2008]
  - question: "The published tables don't have the cross-tab that I need. What are my options?"
    pattern: 'custom tab(le|ulation)|not available through (the )?pretabulated'
    documents: [acs-concepts-and-terms, acs-general-handbook-2020, acs-journalists-handbook-2020,
      acs-researchers-handbook-2020, acs-rural-handbook-2020, acs-state-local-handbook-2020,
      acs-worked-examples-standard-errors]
  - question: "How many variables can I ask for in one API call?"
    pattern: '50 variables'
    documents: [acs-api-handbook-2020]
  - question: "What's the margin of error for a percentage that I computed from two counts?"
    pattern: 'value under the (square root|radical)|numerator .{0,40}subset of the denominator'
    documents: [acs-general-handbook-2020, acs-statistical-testing-instructions,
      acs-worked-examples-standard-errors]
  - question: "Why is the table I want missing for my county in the 1-year data?"
    pattern: 'due to the ACS’s data release|Filtering rules|suppression rules'
    documents: [acs-concepts-and-terms, acs-general-handbook-2020, acs-summary-file-handbook-2023]
  - question: "What does the Census do when somebody skips a question?"
    pattern: 'Item allocation(:| involves)|uses imputation methods|hot-deck|value was imputed'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023, acs-concepts-and-terms,
      acs-general-handbook-2020, acs-journalists-handbook-2020, acs-subject-definitions-2023,
      item-allocation-rates-definitions]
  - question: "Are a roommate or a live-in boyfriend part of my family in these statistics?"
    pattern: 'related (to him or her )?by birth, marriage|Roommate –|Unmarried Partner –'
    documents: [acs-concepts-and-terms, acs-subject-definitions-2023]
  - question: "A city annexed land in 2021. Which boundaries does the five-year estimate use?"
    pattern: 'boundaries as of January 1 of|vintage is the last year|to determine the vintage'
    documents: [acs-general-handbook-2020, acs-geography-handbook-2020,
      geography-boundaries-by-year-2023]
  - question: "Is there anything more current than five-year data for a county of 30,000?"
    pattern: 'Supplemental Estimates.{0,200}20,000|20,000.{0,120}Supplemental'
    documents: [acs-api-handbook-2020, acs-concepts-and-terms, acs-general-handbook-2020,
      acs-geography-handbook-2020, acs-journalists-handbook-2020, acs-researchers-handbook-2020,
      acs-rural-handbook-2020, acs-state-local-handbook-2020, acs-summary-file-handbook-2023]
  - question: "How does the survey decide that somebody has a disability?"
    pattern: 'six aspects|disability is defined as'
    documents: [acs-subject-definitions-2023]
  - question: "Does commute time include waiting for the bus?"
    pattern: 'waiting for public transportation'
    documents: [acs-subject-definitions-2023]
  - question: "Do poverty thresholds vary with the local cost of living?"
    pattern: 'not adjusted for regional|same for all parts of the country'
    documents: [acs-subject-definitions-2023]
  - question: "How do I get an exact margin of error when I combine a lot of tracts?"
    pattern: 'exact (MOE|SE|margin|variance)|Variance Replicate Tables to produce|interested in the Variance Replicate|uses the Variance Replicate|\(VRE\) tables'
    documents: [acs-accuracy-5year-2019-2023, acs-general-handbook-2020,
      acs-geography-handbook-2020, acs-researchers-handbook-2020, acs-rural-handbook-2020,
      acs-statistical-testing-instructions, acs-worked-examples-standard-errors]
  - question: "The lower end of my confidence interval is negative. Is that possible for a count?"
    pattern: 'less than zero|negative values'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023, acs-general-handbook-2020]
  - question: "How is the survey's response rate worked out?"
    pattern: 'response rate is (the ratio|calculated)|response rates? .{0,40}calculated'
    documents: [acs-general-handbook-2020, acs-subject-definitions-2023,
      response-rates-definitions]
  - question: "What period does the income question cover, the last calendar year?"
    pattern: 'cover the 23 months|income reference period|respondent’s income over the'
    documents: [acs-general-handbook-2020, acs-journalists-handbook-2020]
  - question: "What is a limited English speaking household?"
    pattern: 'no member 14 years'
    documents: [acs-subject-definitions-2023]
  - question: "Is it okay to compare the 2015-2019 five-year figures with 2018-2022?"
    pattern: 'overlapping (5-year|multiyear|estimates|years)|estimates that do not overlap'
    documents: [acs-concepts-and-terms, acs-general-handbook-2020, acs-journalists-handbook-2020,
      acs-researchers-handbook-2020, acs-rural-handbook-2020, acs-state-local-handbook-2020,
      period-estimates]
  - question: "I added up three counties. What's the margin of error on the total?"
    pattern: 'sum of the squared MOEs|sum or difference of two sample|Sum or Difference of Estimates'
    documents: [acs-general-handbook-2020, acs-state-local-handbook-2020,
      acs-statistical-testing-instructions, acs-worked-examples-standard-errors]
  - question: "What does it mean when the MOE column shows five asterisks?"
    pattern: '\*\*\*\*\*|five asterisks'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023, acs-general-handbook-2020,
      acs-statistical-testing-instructions]
  - question: "Do I need to adjust for inflation when comparing incomes from different years?"
    pattern: 'CPI-U-RS|trends involving income'
    documents: [acs-general-handbook-2020, acs-journalists-handbook-2020,
      acs-researchers-handbook-2020, acs-subject-definitions-2023, comparing-acs-data-2023,
      period-estimates, user-note-inflation-adjusted-medians]
  - question: "Are college students in dorms counted in the poverty rate?"
    pattern: 'people in college dormitories'
    documents: [acs-subject-definitions-2023]
  - question: "How many people live in a typical census tract?"
    pattern: '(1,200|2,500) (to|and) 8,000'
    documents: [acs-geography-handbook-2020, acs-journalists-handbook-2020,
      acs-researchers-handbook-2020, acs-rural-handbook-2020, acs-state-local-handbook-2020]
  - question: "Is Baltimore city part of Baltimore County in the data?"
    pattern: 'independent cit'
    documents: [acs-general-handbook-2020, acs-geography-handbook-2020,
      geography-boundaries-by-year-2023]
  - question: "How do I know if an estimate is too unreliable to use?"
    pattern: 'coefficients? of variation \(CV|acceptable range of error|CVs greater than'
    documents: [acs-general-handbook-2020, acs-journalists-handbook-2020, acs-rural-handbook-2020,
      acs-state-local-handbook-2020]
  - question: "What's the difference between household income and family income?"
    pattern: 'Income of Households –|Income of Families –'
    documents: [acs-subject-definitions-2023]
  - question: "Does gross rent include utilities?"
    pattern: 'Gross rent is the contract rent plus'
    documents: [acs-subject-definitions-2023]
  - question: "Is someone who only has Indian Health Service counted as insured?"
    pattern: 'only health coverage was Indian|IHS'
    documents: [acs-subject-definitions-2023]
  - question: "How many addresses get the survey each year?"
    pattern: '3\.5 million'
    documents: [acs-api-handbook-2020, acs-general-handbook-2020, acs-geography-handbook-2020,
      acs-journalists-handbook-2020, acs-researchers-handbook-2020, acs-rural-handbook-2020,
      acs-state-local-handbook-2020, acs-summary-file-handbook-2023, period-estimates]
  - question: "What happened to the three-year estimates?"
    pattern: '3-year.{0,120}discontinued|discontinued.{0,80}3-year'
    documents: [acs-api-handbook-2020, acs-general-handbook-2020, acs-geography-handbook-2020,
      acs-researchers-handbook-2020, using-1-year-or-5-year-estimates]
  - question: "What do the letters at the start of a table number like B19013 or S1701 mean?"
    pattern: 'This ID is made up|“B” for base'
    documents: [acs-concepts-and-terms, acs-general-handbook-2020, acs-summary-file-handbook-2023]
  - question: "How big is a PUMA?"
    pattern: 'PUMA.{0,250}100,000'
    documents: [acs-general-handbook-2020, acs-geography-handbook-2020,
      acs-journalists-handbook-2020, acs-researchers-handbook-2020, acs-rural-handbook-2020,
      acs-state-local-handbook-2020]
  - question: "How do I pull every county in a state with the API?"
    pattern: 'for=county:\*|included as a wildcard'
    documents: [acs-api-handbook-2020]
  - question: "If two confidence intervals overlap, does that mean there's no significant difference?"
    pattern: 'overlapping confidence intervals'
    documents: [acs-general-handbook-2020, acs-statistical-testing-instructions,
      acs-worked-examples-standard-errors]
  - question: "Are nursing homes and prisons included in the survey?"
    pattern: 'nursing (homes|facilities).{0,60}correctional|group quarters include such places'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023, acs-concepts-and-terms,
      acs-general-handbook-2020, acs-group-quarters-definitions-2023,
      acs-subject-definitions-2023]
  - question: "How does the Bureau stop people being identified from the tables?"
    pattern: 'data swapping|disclosure avoidance is'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023]
  - question: "Should I quote the CPS or the ACS for the national poverty rate?"
    pattern: 'official source of national poverty'
    documents: [acs-concepts-and-terms]
  - question: "What counts as rural according to the Census?"
    pattern: 'not classified as urban|not rural are, by definition'
    documents: [acs-rural-handbook-2020]
  - question: "Is a house that is only used in the summer counted as vacant?"
    pattern: 'used or intended for use only in certain seasons|considered to be temporarily occupied'
    documents: [acs-subject-definitions-2023]
  - question: "Is Hispanic a race in these tables?"
    pattern: 'may be (of )?any race'
    documents: [acs-concepts-and-terms, acs-subject-definitions-2023]
  - question: "Is home value the sale price or what the owner thinks it's worth?"
    pattern: 'respondent.s estimate of how much'
    documents: [acs-subject-definitions-2023]
  - question: "What ages are included in the percent with a bachelor's degree?"
    pattern: 'tabulated for people 18 years|education: “Population 25'
    documents: [acs-journalists-handbook-2020, acs-subject-definitions-2023]
  - question: "Can I compare my county's 1-year figure with a neighboring small county's 5-year figure?"
    pattern: 'compare 1-year estimates with|only be compared with other 1-year'
    documents: [acs-concepts-and-terms, acs-general-handbook-2020, acs-journalists-handbook-2020,
      acs-researchers-handbook-2020]
  - question: "Why does the median show as 250,000+?"
    pattern: 'open-ended (interval|distribution)'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023,
      acs-subject-definitions-2023, acs-worked-examples-standard-errors]
  - question: "Does the ACS miss some kinds of people, and how is that measured?"
    pattern: 'coverage rate is|under-?coverage (exists|occurs)'
    documents: [acs-subject-definitions-2023, coverage-rates-definitions]
  - question: "Who is counted as being in the labor force?"
    pattern: 'Labor Force –|civilian labor force plus'
    documents: [acs-subject-definitions-2023]
  - question: "What makes an area a metro area rather than a micro area?"
    pattern: 'urbanized area of at least 50,000|at least 10,000 but fewer'
    documents: [acs-rural-handbook-2020]

held_out:
  - question: "If I own my house outright, what goes into my monthly housing costs?"
    pattern: 'owner costs are the sum of'
    documents: [acs-subject-definitions-2023]
  - question: "How is per capita income calculated? Does it include kids?"
    pattern: 'every man, woman,? and child'
    documents: [acs-subject-definitions-2023]
  - question: "Why is mean income so much higher than the median?"
    pattern: 'influenced strongly by extreme values|skewed'
    documents: [acs-subject-definitions-2023]
  - question: "What does a Gini of 0.48 tell me?"
    pattern: 'Gini ranges'
    documents: [acs-subject-definitions-2023]
  - question: "Is someone who gave up looking for a job counted as unemployed?"
    pattern: 'actively looking for work during'
    documents: [acs-subject-definitions-2023]
  - question: "Does foreign-born include people who have since become citizens?"
    pattern: 'not a U\.S\. citizen at birth'
    documents: [acs-subject-definitions-2023]
  - question: "Does the survey ask whether immigrants are here legally?"
    pattern: '(immigration|legal) status'
    documents: [acs-concepts-and-terms, acs-subject-definitions-2023]
  - question: "Do National Guard members count as veterans?"
    pattern: 'National Guard or (military )?Reserves are classified'
    documents: [acs-subject-definitions-2023]
  - question: "Is a cell phone data plan counted as having broadband?"
    pattern: 'cellular data plan'
    documents: [acs-subject-definitions-2023]
  - question: "Who is the householder when a couple owns the home together?"
    pattern: 'in whose name the home is'
    documents: [acs-concepts-and-terms, acs-subject-definitions-2023]
  - question: "If I drive to the station and then take the train, which way of commuting is recorded?"
    pattern: 'longest distance'
    documents: [acs-subject-definitions-2023]
  - question: "Are homeless people covered by the ACS?"
    pattern: 'experiencing homelessness'
    documents: [acs-concepts-and-terms, acs-general-handbook-2020,
      acs-group-quarters-definitions-2023, acs-subject-definitions-2023]
  - question: "Does the ACS cover Puerto Rico?"
    pattern: 'Puerto Rico Community Survey \(PRCS\).{0,200}(equivalent|part of|version|similar|conduct)|(conduct|called|known as).{0,80}Puerto Rico Community Survey'
    documents: [acs-api-handbook-2020, acs-general-handbook-2020, acs-geography-handbook-2020,
      acs-journalists-handbook-2020, acs-researchers-handbook-2020, acs-rural-handbook-2020,
      acs-state-local-handbook-2020, acs-summary-file-handbook-2023]
  - question: "When does new ACS data come out each year?"
    pattern: 'year immediately following|released (in|each) (September|December)'
    documents: [acs-general-handbook-2020, acs-journalists-handbook-2020]
  - question: "How is the ACS different from the ten-year census?"
    pattern: 'rather than for a single point|Differences Between the ACS and the Decennial Census (While|The)'
    documents: [acs-api-handbook-2020, acs-general-handbook-2020, acs-geography-handbook-2020,
      acs-journalists-handbook-2020, acs-researchers-handbook-2020, acs-rural-handbook-2020,
      acs-state-local-handbook-2020, acs-summary-file-handbook-2023]
  - question: "Do I need a key to use the Census API, and where do I get one?"
    pattern: '(request|register for|sign up for) (a|an) (API )?key|key.{0,5}signup'
    documents: [acs-api-handbook-2020]
  - question: "What do the E and M at the end of the variable names stand for?"
    pattern: '(ending|ends?) (in|with) .{0,8}“?E”|“E” .{0,60}estimate'
    documents: [acs-api-handbook-2020]
  - question: "What's a GEOID and how do I use it to join data to a map?"
    pattern: 'GEOID.{0,200}(join|link|uniquely)|(join|link).{0,200}GEOID'
    documents: [acs-geography-handbook-2020]
  - question: "Did tract boundaries stay the same from 2000 to 2010?"
    pattern: '(census tract|tract) (boundaries|definitions).{0,80}(chang|updat|revis)|tracts.{0,80}(updated|redefined|change).{0,50}(10 years|decennial|each census)'
    documents: [acs-geography-handbook-2020]
  - question: "My neighborhood's margins of error are huge. What can I do to get them down?"
    pattern: 'is to aggregate geographic|combine some of the household income|(required|Areas”) to increase'
    documents: [acs-general-handbook-2020, acs-researchers-handbook-2020,
      acs-state-local-handbook-2020]
  - question: "How do I get the margin of error for the percent change between two years?"
    pattern: 'MOE for percent change|SE of percent change|for the percent change is equivalent'
    documents: [acs-general-handbook-2020, acs-statistical-testing-instructions,
      acs-worked-examples-standard-errors]
  - question: "The estimate is zero but it still has a margin of error. Why?"
    pattern: 'Very Small \(Zero\)|is estimated to be zero|estimated number .{0,30}is zero|count of zero'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023]
  - question: "Why doesn't my number from the microdata match the published table?"
    pattern: 'PUMS files may differ|published medians are calculated'
    documents: [acs-journalists-handbook-2020, acs-state-local-handbook-2020]
  - question: "How confident is the Census Bureau in the plus-or-minus range that it publishes?"
    pattern: '(based on|provided at|error at|uses|publishes) (a|the) 90 percent confidence'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023, acs-general-handbook-2020,
      acs-journalists-handbook-2020, acs-researchers-handbook-2020, acs-rural-handbook-2020,
      acs-worked-examples-standard-errors, sample-size-definitions]
  - question: "Besides sampling, what other kinds of mistakes can be in the numbers?"
    pattern: 'nonsampling errors? (may|can|refers|include|is)'
    documents: [acs-accuracy-1year-2023, acs-accuracy-5year-2019-2023, acs-general-handbook-2020]
  - question: "What happens if a household ignores the questionnaire?"
    pattern: 'selected for an in-person|CAPI sub-samples'
    documents: [acs-accuracy-1year-2023, acs-general-handbook-2020]
  - question: "Are small towns sampled more heavily than big cities?"
    pattern: 'up to 15 percent|sampling rate is higher|(higher|larger) sampling rates?'
    documents: [acs-general-handbook-2020]
  - question: "Why does one respondent stand for so many people in the totals?"
    pattern: 'exactly one weight|raking ratio'
    documents: [acs-accuracy-1year-2023]
  - question: "I want fresh numbers but also precise ones. Should I go with 1-year or 5-year?"
    pattern: 'important than (currency|precision)|between currency and|More current Less precise'
    documents: [acs-concepts-and-terms, acs-general-handbook-2020,
      using-1-year-or-5-year-estimates]
  - question: "How should I label a five-year figure in my article?"
    pattern: 'should be labeled|not be labeled|do not call it'
    documents: [acs-general-handbook-2020, acs-journalists-handbook-2020]
  - question: "Where can I download all the detailed tables in bulk?"
    pattern: 'Summary File can be downloaded|download large numbers|FTP Site Data for|Bureau’s file transfer protocol'
    documents: [acs-geography-handbook-2020, acs-journalists-handbook-2020,
      acs-researchers-handbook-2020, acs-statistical-testing-instructions,
      acs-summary-file-handbook-2023]
  - question: "How can a researcher get at the confidential records?"
    pattern: 'At these secure centers|FSRDCs are|restricted data files'
    documents: [acs-general-handbook-2020, acs-researchers-handbook-2020]
  - question: "Can I compare 2023 race numbers with the 2010 census?"
    pattern: 'question on race was revised'
    documents: [acs-subject-definitions-2023, comparing-acs-data-2023]
  - question: "What does it mean to be at 200 percent of the poverty level?"
    pattern: 'specified poverty levels are adjusted|Income-To-Poverty Ratio|125 percent'
    documents: [acs-researchers-handbook-2020, acs-subject-definitions-2023]
  - question: "What's the difference between earnings and income?"
    pattern: 'Earnings are defined as'
    documents: [acs-subject-definitions-2023]
  - question: "How is the rental vacancy rate worked out?"
    pattern: 'rental vacancy rate is'
    documents: [acs-subject-definitions-2023]
  - question: "What counts as full-time, year-round work?"
    pattern: '35 hours or more per week for 50'
    documents: [acs-subject-definitions-2023]
  - question: "Does a GED count as finishing high school?"
    pattern: '\bGED\b|diploma or its equivalent'
    documents: [acs-subject-definitions-2023]
  - question: "What does the universe of a table mean?"
    pattern: 'universe is the total|Universe\. The total number'
    documents: [acs-general-handbook-2020, acs-journalists-handbook-2020]
  - question: "Was the data from 2020 adjusted because fewer people responded during COVID?"
    pattern: 'entropy|nonresponse bias issues'
    documents: [acs-accuracy-5year-2019-2023, comparing-acs-data-2023,
      user-note-5year-estimates-with-2020-data]
