# Tuning set, model-written and model-labelled.
results:
  travis:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Travis County, Texas
      - '99611'
      - '1578'
      - '48'
      - '453'
    - - Williamson County, Texas
      - '111340'
      - '1581'
      - '48'
      - '491'
    - - Hays County, Texas
      - '89097'
      - '2532'
      - '48'
      - '209'
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  travis1:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Travis County, Texas
      - '97013'
      - '3606'
      - '48'
      - '453'
    - - Williamson County, Texas
      - '112004'
      - '4529'
      - '48'
      - '491'
    - - Hays County, Texas
      - '90182'
      - '4324'
      - '48'
      - '209'
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source:
      vintage: 2024
      product: acs1
      period: '2024'
  tiny:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Kenedy County, Texas
      - '38882'
      - '4589'
      - '48'
      - '261'
    - - King County, Texas
      - '46645'
      - '20375'
      - '48'
      - '269'
    - - Borden County, Texas
      - '65625'
      - '21776'
      - '48'
      - '033'
    - - McMullen County, Texas
      - '43875'
      - '13683'
      - '48'
      - '311'
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  ne:
    data:
    - [NAME, B19013_001E, B19013_001M, state]
    - - Massachusetts
      - '103960'
      - '527'
      - '25'
    - - New Hampshire
      - '99031'
      - '1123'
      - '33'
    - - Connecticut
      - '95781'
      - '732'
      - '09'
    - - Rhode Island
      - '87796'
      - '1209'
      - '44'
    - - Vermont
      - '81203'
      - '1339'
      - '50'
    - - Maine
      - '74733'
      - '795'
      - '23'
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  pov:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - - Wayne County, Michigan
      - '1754502'
      - '702'
      - '364882'
      - '8558'
      - '26'
      - '163'
    - - Oakland County, Michigan
      - '1267749'
      - '509'
      - '98004'
      - '4229'
      - '26'
      - '125'
    - - Macomb County, Michigan
      - '871670'
      - '497'
      - '90722'
      - '4367'
      - '26'
      - '099'
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  kypov:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - - Owsley County, Kentucky
      - '3862'
      - '39'
      - '1396'
      - '285'
      - '21'
      - '189'
    - - Wolfe County, Kentucky
      - '6291'
      - '41'
      - '2374'
      - '586'
      - '21'
      - '237'
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  ten:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_002E, B25003_002M, B25003_003E, B25003_003M, state, county]
    - - Milwaukee County, Wisconsin
      - '392399'
      - '1628'
      - '195766'
      - '2932'
      - '196633'
      - '2633'
      - '55'
      - '079'
    - - Dane County, Wisconsin
      - '251529'
      - '1049'
      - '143682'
      - '1640'
      - '107847'
      - '1771'
      - '55'
      - '025'
    labels: {B25003_001E: 'Estimate!!Total:', B25003_002E: 'Estimate!!Total:!!Owner occupied', B25003_003E: 'Estimate!!Total:!!Renter occupied'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  lab:
    data:
    - [NAME, B23025_001E, B23025_001M, B23025_003E, B23025_003M, B23025_005E, B23025_005M, state, county]
    - - Cuyahoga County, Ohio
      - '1021366'
      - '884'
      - '650577'
      - '3558'
      - '43117'
      - '2024'
      - '39'
      - '035'
    - - Franklin County, Ohio
      - '1056312'
      - '839'
      - '732687'
      - '3648'
      - '33390'
      - '1751'
      - '39'
      - '049'
    labels: {B23025_001E: 'Estimate!!Total:', B23025_003E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:', B23025_005E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:!!Unemployed'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  edu:
    data:
    - [NAME, B15003_001E, B15003_001M, B15003_022E, B15003_022M, B15003_023E, B15003_023M, B15003_024E, B15003_024M, B15003_025E, B15003_025M, state, county]
    - - Boulder County, Colorado
      - '220629'
      - '138'
      - '75396'
      - '1525'
      - '45033'
      - '1434'
      - '8149'
      - '711'
      - '12968'
      - '822'
      - '08'
      - '013'
    - - Pueblo County, Colorado
      - '118414'
      - '134'
      - '19473'
      - '1064'
      - '8630'
      - '676'
      - '1482'
      - '249'
      - '735'
      - '174'
      - '08'
      - '101'
    labels: {B15003_001E: 'Estimate!!Total:', B15003_022E: 'Estimate!!Total:!!Bachelor''s degree', B15003_023E: 'Estimate!!Total:!!Master''s degree', B15003_024E: 'Estimate!!Total:!!Professional school
        degree', B15003_025E: 'Estimate!!Total:!!Doctorate degree'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  pop:
    data:
    - [NAME, B01003_001E, B01003_001M, state, county]
    - - Arthur County, Nebraska
      - '484'
      - '99'
      - '31'
      - '005'
    - - Blaine County, Nebraska
      - '422'
      - '64'
      - '31'
      - '009'
    - - Douglas County, Nebraska
      - '590736'
      - '-555555555'
      - '31'
      - '055'
    labels: {B01003_001E: Estimate!!Total}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  nv2019:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0009PE, DP03_0009PM, DP03_0024PE, DP03_0024PM, state]
    - - Nevada
      - '63276'
      - '1021'
      - '5.1'
      - '0.4'
      - '4.9'
      - '0.3'
      - '32'
    - - Arizona
      - '62055'
      - '446'
      - '5.1'
      - '0.3'
      - '7.6'
      - '0.3'
      - '04'
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian labor
        force!!Unemployment Rate, DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source:
      vintage: 2019
      product: acs1/profile
      period: '2019'
  or2019:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM, state, place]
    - - Bend city, Oregon
      - '65662'
      - '3267'
      - '10.3'
      - '1.5'
      - '41'
      - '05800'
    - - Medford city, Oregon
      - '50116'
      - '1828'
      - '17.3'
      - '1.6'
      - '41'
      - '47000'
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE
        WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people}
    source: {vintage: 2019, product: acs5/profile, period: 2015-2019}
  nv2024:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0009PE, DP03_0009PM, DP03_0024PE, DP03_0024PM, state]
    - - Nevada
      - '81134'
      - '1112'
      - '6.3'
      - '0.5'
      - '11.3'
      - '0.6'
      - '32'
    - - Arizona
      - '81486'
      - '684'
      - '4.6'
      - '0.2'
      - '16.3'
      - '0.4'
      - '04'
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian labor
        force!!Unemployment Rate, DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source:
      vintage: 2024
      product: acs1/profile
      period: '2024'
  or2024:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM, state, place]
    - - Bend city, Oregon
      - '96394'
      - '4795'
      - '8.8'
      - '1.5'
      - '41'
      - '05800'
    - - Medford city, Oregon
      - '73230'
      - '3573'
      - '13.2'
      - '1.4'
      - '41'
      - '47000'
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE
        WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  ins2023:
    data:
    - [NAME, DP03_0099PE, DP03_0099PM, DP03_0099E, DP03_0099M, state]
    - - Texas
      - '16.4'
      - '0.2'
      - '4917038'
      - '57504'
      - '48'
    - - Georgia
      - '11.4'
      - '0.2'
      - '1233349'
      - '26278'
      - '13'
    - - North Carolina
      - '9.2'
      - '0.3'
      - '980623'
      - '26744'
      - '37'
    labels: {DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized population!!No health insurance coverage, DP03_0099E: Estimate!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized
        population!!No health insurance coverage}
    source:
      vintage: 2023
      product: acs1/profile
      period: '2023'
  ins2024:
    data:
    - [NAME, DP03_0099PE, DP03_0099PM, DP03_0099E, DP03_0099M, state]
    - - Texas
      - '16.7'
      - '0.2'
      - '5152427'
      - '69191'
      - '48'
    - - Georgia
      - '12.0'
      - '0.3'
      - '1314223'
      - '31465'
      - '13'
    - - North Carolina
      - '8.6'
      - '0.2'
      - '927893'
      - '27002'
      - '37'
    labels: {DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized population!!No health insurance coverage, DP03_0099E: Estimate!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized
        population!!No health insurance coverage}
    source:
      vintage: 2024
      product: acs1/profile
      period: '2024'
  ca:
    data:
    - [NAME, DP03_0025E, DP03_0025M, DP03_0021PE, DP03_0021PM, state, county]
    - - Contra Costa County, California
      - '35.3'
      - '0.4'
      - '5.4'
      - '0.3'
      - '06'
      - '013'
    - - Riverside County, California
      - '33.8'
      - '0.3'
      - '0.7'
      - '0.1'
      - '06'
      - '065'
    - - Los Angeles County, California
      - '30.4'
      - '0.1'
      - '3.9'
      - '0.1'
      - '06'
      - '037'
    - - San Francisco County, California
      - '30.4'
      - '0.3'
      - '18.7'
      - '0.5'
      - '06'
      - '075'
    - - Alpine County, California
      - '32.7'
      - '6.3'
      - '0.3'
      - '2.1'
      - '06'
      - '003'
    labels: {DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over!!Mean travel time to work (minutes), DP03_0021PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Public transportation}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  fb:
    data:
    - [NAME, DP02_0094PE, DP02_0094PM, DP02_0094E, DP02_0094M, state]
    - - California
      - '27.6'
      - '0.2'
      - '10902022'
      - '63747'
      - '06'
    - - New Jersey
      - '25.0'
      - '0.3'
      - '2376424'
      - '26296'
      - '34'
    - - New York
      - '23.3'
      - '0.2'
      - '4621382'
      - '41824'
      - '36'
    - - Florida
      - '23.1'
      - '0.2'
      - '5392412'
      - '54062'
      - '12'
    labels: {DP02_0094PE: Percent!!PLACE OF BIRTH!!Total population!!Foreign-born, DP02_0094E: Estimate!!PLACE OF BIRTH!!Total population!!Foreign-born}
    source:
      vintage: 2024
      product: acs1/profile
      period: '2024'
  st:
    data:
    - [NAME, S1701_C03_001E, S1701_C03_001M, S1701_C03_002E, S1701_C03_002M, state]
    - - Mississippi
      - '19.1'
      - '0.4'
      - '26.4'
      - '0.7'
      - '28'
    - - Louisiana
      - '18.9'
      - '0.3'
      - '25.7'
      - '0.7'
      - '22'
    - - New Mexico
      - '18.1'
      - '0.4'
      - '24.5'
      - '0.9'
      - '35'
    - - West Virginia
      - '16.6'
      - '0.4'
      - '21.4'
      - '0.9'
      - '54'
    labels: {S1701_C03_001E: Estimate!!Percent below poverty level!!Population for whom poverty status is determined, S1701_C03_002E: Estimate!!Percent below poverty level!!Population for whom poverty status
        is determined!!AGE!!Under 18 years}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  wa:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - King County, Washington
      - '122148'
      - '931'
      - '53'
      - '033'
    - - Spokane County, Washington
      - '73513'
      - '1384'
      - '53'
      - '063'
    - - Yakima County, Washington
      - '68015'
      - '2240'
      - '53'
      - '077'
    - - Garfield County, Washington
      - '62411'
      - '19026'
      - '53'
      - '023'
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2023 inflation-adjusted dollars)}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  tract:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county, tract]
    - - Census Tract 2; Champaign County; Illinois
      - '34958'
      - '3050'
      - '17'
      - '019'
      - '000200'
    - - Census Tract 3.01; Champaign County; Illinois
      - '6482'
      - '2251'
      - '17'
      - '019'
      - '000301'
    - - Census Tract 3.02; Champaign County; Illinois
      - '10698'
      - '6476'
      - '17'
      - '019'
      - '000302'
    - - Census Tract 4.01; Champaign County; Illinois
      - 2,500-
      - '-333333333'
      - '17'
      - '019'
      - '000401'
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  tractten:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_003E, B25003_003M, state, county, tract]
    - - Census Tract 9616; Ford County; Illinois
      - '795'
      - '88'
      - '220'
      - '72'
      - '17'
      - '053'
      - '961600'
    - - Census Tract 9617; Ford County; Illinois
      - '845'
      - '79'
      - '127'
      - '41'
      - '17'
      - '053'
      - '961700'
    - - Census Tract 9618; Ford County; Illinois
      - '1861'
      - '133'
      - '488'
      - '123'
      - '17'
      - '053'
      - '961800'
    labels: {B25003_001E: 'Estimate!!Total:', B25003_003E: 'Estimate!!Total:!!Renter occupied'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  wake:
    data:
    - [NAME, S1901_C01_001E, S1901_C01_001M, S1901_C01_012E, S1901_C01_012M, S1901_C01_013E, S1901_C01_013M, state, county, tract]
    - - Census Tract 501; Wake County; North Carolina
      - '3374'
      - '282'
      - '97273'
      - '22954'
      - '161122'
      - '44585'
      - '37'
      - '183'
      - '050100'
    - - Census Tract 503; Wake County; North Carolina
      - '2332'
      - '329'
      - '102609'
      - '17843'
      - '127152'
      - '18723'
      - '37'
      - '183'
      - '050300'
    labels: {S1901_C01_001E: Estimate!!Households!!Total, S1901_C01_012E: Estimate!!Households!!Median income (dollars), S1901_C01_013E: Estimate!!Households!!Mean income (dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  wfh:
  - {area: Colorado, year: 2019, product: acs1, measure: Percent of workers who worked from home, estimate: 9.1, se: 0.182}
  - {area: Colorado, year: 2021, product: acs1, measure: Percent of workers who worked from home, estimate: 23.7, se: 0.304}
  - {area: Colorado, year: 2022, product: acs1, measure: Percent of workers who worked from home, estimate: 21.2, se: 0.243}
  - {area: Colorado, year: 2023, product: acs1, measure: Percent of workers who worked from home, estimate: 19.9, se: 0.243}
  - {area: Colorado, year: 2024, product: acs1, measure: Percent of workers who worked from home, estimate: 19.9, se: 0.304}
  snap:
  - {area: New Mexico, year: 2024, product: acs1, measure: Percent of households receiving SNAP, estimate: 19.3, se: 0.426}
  - {area: Oregon, year: 2024, product: acs1, measure: Percent of households receiving SNAP, estimate: 16.4, se: 0.304}
  - {area: Utah, year: 2024, product: acs1, measure: Percent of households receiving SNAP, estimate: 4.6, se: 0.182}
  - {area: Wyoming, year: 2024, product: acs1, measure: Percent of households receiving SNAP, estimate: 5.6, se: 0.486}
  lfp:
  - {area: Minnesota, year: 2024, product: acs1, measure: 'Labor force participation rate, age 16+', estimate: 68.1, se: 0.182}
  - {area: Nebraska, year: 2024, product: acs1, measure: 'Labor force participation rate, age 16+', estimate: 68.7, se: 0.304}
  err: 'No data: the 2020 ACS 1-year estimates were not released as a standard product. Available 1-year vintages: 2005-2019, 2021-2024. The 1-year product covers areas with populations of 65,000 or more.'
answers:
- question: What is the median household income in Travis County, Texas?
  saw: [travis]
  answer: |
    Median household income in Travis County was **{m:$99,611}** (90% margin of error ±{m:$1,578}) in the 2020–2024 ACS 5-year estimates, table B19013, in 2024 dollars.

    The standard error is about {d:$959} and the CV is {d:1.0%}, so the estimate is very precise. For context, it is well above the Texas median of roughly {u:$76,300} and the national median of {u:$78,538}. Remember that this is a period estimate, not a figure for 2024 alone.
- question: Is Williamson County's median income significantly higher than Travis County's?
  saw: [travis]
  answer: |
    **Yes.** The gap is far larger than sampling error would explain.

    | County | Median household income | MOE (90%) | SE |
    |---|---|---|---|
    | Williamson | {m:$111,340} | ±{m:$1,581} | {d:$961} |
    | Travis | {m:$99,611} | ±{m:$1,578} | {d:$959} |

    - Difference: {d:$11,729}
    - SE of the difference: {d:$1,358}
    - z = {d:8.64}, against a critical value of 1.645

    The test treats the two county samples as independent. Source: ACS 2020–2024, B19013.
- question: Should I use the 1-year or 5-year income estimate for Hays County?
  saw: [travis, travis1]
  answer: |
    It depends on whether currency or precision matters more.

    | Product | Estimate | MOE | CV |
    |---|---|---|---|
    | 2024 1-year | {m:$90,182} | ±{m:$4,324} | {d:2.9%} |
    | 2020–2024 5-year | {m:$89,097} | ±{m:$2,532} | {d:1.7%} |

    Both are reliable. Hays has about {u:280,000} residents and has grown by more than {u:15%} since the 2020 census, so the pooled estimate may lag current conditions. I would use the **1-year** figure for a current snapshot and the **5-year** figure if you also need smaller counties in the same table.

    Do not test the {d:$1,085} gap with the usual formula: the samples overlap.
- question: Give me the latest single-year median incomes for the three Austin-area counties.
  saw: [travis, travis1]
  answer: |
    ## Median household income, 2024 ACS 1-year

    - **Williamson County:** {m:$112,004} ± {m:$4,529}
    - **Travis County:** {u:$99,611} ± {u:$1,578}
    - **Hays County:** {m:$90,182} ± {m:$4,324}

    Williamson is the highest, and its lead over Hays is {d:$21,822} (±{d:$6,262}). All amounts are in 2024 dollars and margins are at the 90% confidence level. Single-year estimates are more current than the 5-year series but noisier, so small year-to-year movements should not be over-interpreted.
- question: I need a 95% confidence interval for Travis County's 2024 median income.
  saw: [travis1]
  answer: |
    The Census Bureau publishes 90% margins, so the margin has to be rescaled.

    1. Published estimate: {m:$97,013}, MOE ±{m:$3,606}
    2. SE = {m:3,606} / 1.645 = {d:2,192}
    3. 95% MOE = 1.96 × {d:2,192} ≈ {d:4,297}

    **95% interval: {d:$92,716} to {d:$101,310}**

    This is a symmetric normal approximation, which is reasonable for a county of this size. It reflects sampling error only, not nonresponse or income misreporting.
- question: How reliable is the median income for King County, Texas?
  saw: [tiny]
  answer: |
    **Not very.** The 2020–2024 estimate is {m:$46,645} with a margin of ±{m:$20,375}.

    - 90% interval: {d:$26,270} – {d:$67,020}
    - Standard error: {d:$12,386}
    - CV: {d:26.6%}

    The county has only about {u:265} residents in some {u:100} households, and the ACS probably interviewed around {u:40} of those over five years. If you publish the number, show the interval next to it, and avoid ranking the county against its neighbors.
- question: Rank Kenedy, King, Borden and McMullen counties by median household income.
  saw: [tiny]
  answer: |
    | Rank | County | Median | MOE | CV |
    |---|---|---|---|---|
    | 1 | Borden | {m:$65,625} | ±{m:$21,776} | {d:20.2%} |
    | 2 | King | {m:$46,645} | ±{m:$20,375} | {d:26.6%} |
    | 3 | McMullen | {m:$43,875} | ±{m:$13,683} | {d:19.0%} |
    | 4 | Kenedy | {m:$38,882} | ±{m:$4,589} | {d:7.2%} |

    **Treat this order as mostly noise.** Only Borden versus Kenedy is significant at the 90% level (z = {d:1.98}), and that is before any correction for multiple comparisons. Kenedy's low CV should also be read cautiously, since variance estimates are themselves unstable in very small samples.
- question: Is Borden County richer than McMullen County?
  saw: [tiny]
  answer: |
    The data cannot establish that. Borden's median household income is {m:$65,625} (±{m:$21,776}) and McMullen's is {m:$43,875} (±{m:$13,683}) for 2020–2024.

    The difference of {d:$21,750} looks big, but its margin of error is ±{u:$35,459}, which gives z = {u:1.01}. That is short of 1.645, so the difference is not statistically significant. Both counties have fewer than {u:700} residents, and a handful of sampled households can move the median substantially.
- question: Rank the New England states by median household income.
  saw: [ne]
  answer: |
    ## New England, ACS 2020–2024 (2024 dollars)

    | Rank | State | Median | MOE |
    |---|---|---|---|
    | 1 | Massachusetts | {m:$103,960} | ±{m:$527} |
    | 2 | New Hampshire | {m:$99,031} | ±{m:$1,123} |
    | 3 | Connecticut | {m:$95,781} | ±{m:$732} |
    | 4 | Rhode Island | {m:$87,796} | ±{m:$1,209} |
    | 5 | Vermont | {m:$81,203} | ±{m:$1,339} |
    | 6 | Maine | {m:$74,733} | ±{m:$795} |

    Every adjacent pair differs significantly. The closest is New Hampshire and Connecticut, {d:$3,250} apart (z = {d:4.0}). Massachusetts is about {u:29%} above the U.S. median of {u:$80,734}, and Maine is the only state in the region below it.
- question: How far behind Massachusetts is Maine on income?
  saw: [ne]
  answer: |
    Maine's median household income was {m:$74,733} (±{m:$795}) in 2020–2024, compared with {m:$103,960} (±{m:$527}) in Massachusetts.

    That is a gap of **{u:$28,227}**, with a margin of about ±{d:$954}. Put another way, Maine's median is {d:72%} of the Massachusetts median. The difference is unambiguously significant.

    These amounts are not adjusted for living costs. Prices in Massachusetts run about {u:8%} above the national average and Maine's about {u:3%} below, so the gap in purchasing power is smaller.
- question: What's the median household income for Vermont and New Hampshire combined?
  saw: [ne]
  answer: |
    A combined median **cannot be derived from the two published medians**. For 2020–2024 they are:

    - New Hampshire: {m:$99,031} (±{m:$1,123})
    - Vermont: {m:$81,203} (±{m:$1,339})

    The pooled value must lie between them, but their simple average, {d:$90,117}, ignores both the number of households and the shape of each distribution. The right approach is to sum the income brackets in B19001 and interpolate. If, say, the middle household fell {n:60%} of the way through a bracket, you would add that fraction of the bracket's width to its lower limit.
- question: What is the poverty rate in Wayne County, Michigan, with its margin of error?
  saw: [pov]
  answer: |
    **{d:20.8%} ± {d:0.5 percentage points}** (ACS 2020–2024, table B17001).

    ### Calculation
    - People below poverty: {m:364,882} (±{m:8,558})
    - Population for whom poverty status is determined: {m:1,754,502} (±{m:702})
    - Rate = {m:364,882} ÷ {m:1,754,502} = {d:0.208}

    I used the Census Bureau's approximation for a proportion, because the numerator is a subset of the denominator. The universe excludes people in institutions, dormitories and military barracks, so it is slightly smaller than the total population.
- question: Compare poverty across Wayne, Oakland and Macomb counties.
  saw: [pov]
  answer: |
    ## Poverty in metro Detroit, 2020–2024

    | County | Below poverty | MOE | Rate | Rate MOE (points) |
    |---|---|---|---|---|
    | Wayne | {m:364,882} | ±{m:8,558} | {d:20.8%} | ±{d:0.5} |
    | Macomb | {m:90,722} | ±{m:4,367} | {d:10.4%} | ±{d:0.5} |
    | Oakland | {m:98,004} | ±{m:4,229} | {d:7.7%} | ±{d:0.3} |

    ### What stands out
    Wayne's rate is about {d:2.7} times Oakland's. Oakland has more poor residents than Macomb in absolute terms, but a lower rate, because its population is larger. All three pairwise differences in rates are significant at the 90% level.

    Much of Wayne's poverty is concentrated in Detroit, where the rate is {u:31.5%}; in the rest of the county it is closer to {u:14%}. Michigan as a whole is at {u:13.1%}.

    ### Caveats
    The rates and their margins are my own calculations from B17001 counts, using the approximation for proportions. They may differ slightly from those in S1701, which are based on replicate weights. The official poverty measure counts pre-tax cash income only, so it leaves out SNAP, housing assistance and refundable tax credits, and it makes no allowance for local living costs. The period also includes the pandemic, when response rates were unusually low.
- question: How many people are in poverty in the three Detroit-area counties together?
  saw: [pov]
  answer: |
    About **{d:553,608} people** were below the poverty line in 2020–2024: {m:364,882} in Wayne, {m:98,004} in Oakland and {m:90,722} in Macomb.

    The margin of error on the total is ±{u:17,154}, giving a 90% interval of {u:536,454} to {u:570,762}. Out of a combined poverty universe of {d:3.89 million}, the rate is {d:14.2%}, or roughly {d:1 in 7} residents. Wayne alone accounts for {d:66%} of the total.
- question: Is poverty higher in Wolfe County or Owsley County, Kentucky?
  saw: [kypov]
  answer: |
    The two are **statistically indistinguishable** in the 2020–2024 ACS.

    | | Wolfe | Owsley |
    |---|---|---|
    | Below poverty | {m:2,374} ± {m:586} | {m:1,396} ± {m:285} |
    | Universe | {m:6,291} | {m:3,862} |
    | Rate | {d:37.7%} | {d:36.1%} |
    | MOE of rate (points) | ±{d:9.3} | ±{d:7.4} |

    The gap is {d:1.6 percentage points} and z is only {d:0.22}. Both rates are very high, but the samples are too small to say which is higher.
- question: What is the child poverty rate in Owsley County?
  saw: [kypov]
  answer: |
    The result I retrieved covers all ages: {m:1,396} (±{m:285}) of {m:3,862} people were below poverty in 2020–2024, a rate of {d:36.1%}.

    For children under 18 the rate is higher, at approximately **{u:44%}**, with a margin of around ±{u:15 percentage points}. Kentucky's statewide child poverty rate is about {u:21%}. For a county this small, I would recommend the model-based SAIPE estimates, which are considerably more stable than the direct ACS estimates.
- question: What is the homeownership rate in Dane County?
  saw: [ten]
  answer: |
    In 2020–2024, **{d:57.1%}** of occupied housing units in Dane County, Wisconsin were owner-occupied (±{d:0.6 points}).

    - Owner-occupied: {m:143,682} (±{m:1,640})
    - Renter-occupied: {m:107,847} (±{u:2,633})
    - All occupied units: {m:251,529} (±{m:1,049})

    That is lower than Wisconsin's {u:67.9%} and the national rate of about {u:65%}, which is typical of a county with a large university. The rate describes households rather than people, and vacant units are excluded.
- question: Is Milwaukee County majority renter?
  saw: [ten]
  answer: |
    **It is too close to call.** The 2020–2024 ACS estimates {m:196,633} renter households (±{m:2,633}) and {m:195,766} owner households (±{m:2,932}), out of {m:392,399}.

    The renter share is {d:50.1%} with a margin of ±{d:0.6 percentage points}, so the 90% interval runs from {d:49.5%} to {d:50.7%} and includes an even split. Renters lead by just {d:867} households. A safe wording is that owners and renters are about equally numerous.
- question: Compare renting in Milwaukee and Dane counties.
  saw: [ten]
  answer: |
    Renting is more common in Milwaukee County (ACS 2020–2024, B25003).

    | County | Renter households | All households | Renter share |
    |---|---|---|---|
    | Milwaukee | {m:196,633} | {m:392,399} | {d:50.1%} |
    | Dane | {m:107,847} | {m:251,529} | {u:44.9%} |

    Milwaukee has {d:88,786} more renter households, with a margin of ±{d:3,173}. Renting costs more in Dane, however: median gross rent is around {u:$1,345} there, against {u:$1,069} in Milwaukee. Table B25070 would show how those rents compare with incomes.
- question: What's the unemployment rate in Cuyahoga County?
  saw: [lab]
  answer: |
    Cuyahoga County's unemployment rate averaged **{d:6.6%}** (±{d:0.3 points}) over 2020–2024. That is {m:43,117} unemployed people (±{m:2,024}) in a civilian labor force of {m:650,577} (±{m:3,558}).

    This will not match the BLS figure, which was about {u:3.9%} for 2024. The ACS period includes 2020, when local unemployment briefly exceeded {u:20%}, and the two programs use different questions and reference weeks. Use BLS for current conditions and the ACS for demographic breakdowns.
- question: Test whether unemployment differs between Cuyahoga and Franklin counties.
  saw: [lab]
  answer: |
    ## Result
    Unemployment was significantly higher in Cuyahoga County in 2020–2024.

    ## Working
    **Step 1: rates.** Divide the unemployed by the civilian labor force.

    - Cuyahoga: {m:43,117} / {m:650,577} = {d:6.63%}
    - Franklin: {m:33,390} / {m:732,687} = {d:4.56%}

    **Step 2: standard errors.** The proportion formula gives margins of ±{d:0.31} and ±{d:0.24} points. Dividing by 1.645 gives SEs of {d:0.188} and {d:0.145}.

    **Step 3: test.** The difference is {d:2.07 percentage points}, with an SE of {d:0.237}, so z ≈ {d:8.7}.

    ## Interpretation
    The statistic is far beyond the critical value at any conventional confidence level, so the approximation used for the margins does not affect the conclusion. The test says nothing about why the counties differ: they have different age structures, industry mixes and educational profiles. Both rates are also averages over five years that include the pandemic recession, and so they should not be presented as current unemployment rates.
- question: What share of Franklin County adults are in the civilian labor force?
  saw: [lab]
  answer: |
    About **{d:69.4%}** of Franklin County residents aged 16 and over were in the civilian labor force in 2020–2024: {m:732,687} of {m:1,056,312}.

    The labor force count has a standard error of {u:3,648}, so its 90% interval is roughly {u:726,686} to {u:738,688}. Of those in the labor force, {m:33,390} were unemployed and {d:699,297} employed. Cuyahoga County's share is lower, at {d:63.7%}, partly because its population is older.
- question: What percent of Boulder County adults have a bachelor's degree or higher?
  saw: [edu]
  answer: |
    **{d:64.2%}** of adults 25 and older, according to the 2020–2024 ACS.

    | Highest degree | Estimate | MOE |
    |---|---|---|
    | Bachelor's | {m:75,396} | ±{m:1,525} |
    | Master's | {m:45,033} | ±{m:1,434} |
    | Professional | {m:8,149} | ±{m:711} |
    | Doctorate | {m:12,968} | ±{m:822} |
    | **Total** | **{d:141,546}** | ±{d:2,359} |

    The denominator is {m:220,629}, and the margin on the percentage is about ±{d:1.1 points}. Boulder is far above both Colorado ({u:44.7%}) and the United States ({u:35.0%}).
- question: Compare graduate degree attainment in Boulder and Pueblo counties.
  saw: [edu]
  answer: |
    Graduate degrees are much more common in Boulder County. Adding master's, professional and doctoral degrees for 2020–2024:

    - **Boulder:** {d:66,150} of {m:220,629} adults, or {d:30.0%}
    - **Pueblo:** {u:10,112} of {m:118,414} adults, or {u:8.5%}

    The contrast is sharpest for doctorates: {m:12,968} (±{m:822}) in Boulder against {m:735} (±{m:174}) in Pueblo. Pueblo's doctorate count has a CV of {u:23.7%}, so use that one with some caution. The universe is the population aged 25 and over.
- question: How many people in Pueblo County hold a doctorate, and is that number publishable?
  saw: [edu]
  answer: |
    An estimated **{m:735}** adults aged 25 and over held a doctorate in 2020–2024, with a margin of ±{m:174}.

    That gives a standard error of {d:106}, a CV of {d:14.4%} and a 90% interval of {d:561}–{d:909}. It is publishable under the common 30% CV cut-off, though I would print the margin beside it. As a share of the county's {m:118,414} adults it is {d:0.6%}. Professional degrees such as the MD and JD are counted separately.
- question: Why does Douglas County, Nebraska have a weird margin of error for population?
  saw: [pop]
  answer: |
    The value in the margin column is an annotation code, not a real margin. It means the estimate is **controlled** to the Census Bureau's independent population estimates, so it has no sampling error.

    Douglas County's 2020–2024 population is {m:590,736}, compared with {u:584,526} in the 2020 census. Very small counties are pooled for weighting and so do have margins: Arthur County is {m:484} ± {m:99}, for example. When you use a controlled total in a formula, treat its standard error as zero.
- question: Which is smaller, Arthur County or Blaine County?
  saw: [pop]
  answer: |
    Blaine County has the lower point estimate, {m:422} (±{m:64}) against Arthur County's {m:484} (±{m:99}), but the 2020–2024 ACS cannot separate them. The difference of {d:62} people has a margin of ±{d:118} (z = {d:0.87}).

    The decennial census is the better source for this question. In 2020 it counted {u:431} people in Blaine and {u:434} in Arthur, a difference of just {u:3} residents. For later years, use the Population Estimates Program.
- question: How did Nevada's median household income change from 2019 to 2024?
  saw: [nv2019, nv2024]
  answer: |
    ## Nevada median household income

    | Year | Estimate (that year's dollars) | MOE |
    |---|---|---|
    | 2019 | {m:$63,276} | ±{m:$1,021} |
    | 2024 | {m:$81,134} | ±{m:$1,112} |

    In nominal terms the median rose by {d:$17,858}, or **{d:28.2%}**.

    Most of that is inflation. Consumer prices rose about {u:22.7%} over the period, which puts the 2019 median at roughly {u:$77,640} in 2024 dollars and leaves real growth of about **{u:4.5%}**. Any significance test should be run on the adjusted figures, with the earlier margin scaled by the same factor.
- question: Has working from home grown more in Arizona or Nevada since 2019?
  saw: [nv2019, nv2024]
  answer: |
    Arizona had the larger gain in percentage points.

    | State | 2019 | 2024 | Change (points) |
    |---|---|---|---|
    | Arizona | {m:7.6%} (±{m:0.3}) | {m:16.3%} (±{m:0.4}) | +{d:8.7} (±{d:0.5}) |
    | Nevada | {m:4.9%} (±{m:0.3}) | {m:11.3%} (±{m:0.6}) | +{d:6.4} (±{d:0.7}) |

    The difference between the changes is {d:2.3 points} and is significant (z ≈ {d:4.5}). In relative terms the order reverses: Nevada's share grew by {d:131%} and Arizona's by {d:114%}. Both years are ACS 1-year estimates for workers 16 and over.
- question: Is Nevada's unemployment back to its pre-pandemic level?
  saw: [nv2019, nv2024]
  answer: |
    **No.** Nevada's ACS unemployment rate was {m:6.3%} (±{m:0.5}) in 2024, up from {m:5.1%} (±{m:0.4}) in 2019. The rise of {d:1.2 percentage points} exceeds its margin of ±{d:0.64}, so it is significant at the 90% level.

    The rate has come down a long way from {u:9.7%} in 2021. Neighboring Arizona has fully recovered: it stood at {u:4.6%} in 2019 and was {u:4.2%} in 2024. Note that ACS rates usually run somewhat above the official BLS series.
- question: Do Arizona and Nevada have different median incomes in 2024?
  saw: [nv2024]
  answer: |
    Not detectably. Arizona's median household income was {m:$81,486} (±{m:$684}) and Nevada's was {m:$81,134} (±{m:$1,112}) in the 2024 ACS 1-year estimates.

    z = {d:352} / √({d:416}² + {d:676}²) = {d:0.44}

    That is well below 1.645 (two-sided p ≈ {d:0.66}). The gap would have to exceed about {d:$1,300} to be significant at the 90% level. This does not prove that the medians are equal, only that the survey cannot tell them apart.
- question: Did poverty fall in Bend and Medford between the last two non-overlapping periods?
  saw: [or2019, or2024]
  answer: |
    It fell significantly in Medford, but the change in Bend is within sampling error.

    | City | 2015–2019 | 2020–2024 | Change | z |
    |---|---|---|---|---|
    | Medford | {m:17.3%} ± {m:1.6} | {m:13.2%} ± {m:1.4} | −{d:4.1} | −{d:3.17} |
    | Bend | {m:10.3%} ± {m:1.5} | {m:8.8%} ± {m:1.5} | −{d:1.5} | −{d:1.16} |

    The periods share no sample years, so the standard test applies. For comparison, Oregon's rate went from {u:13.2%} to {u:11.9%} over the same periods. City boundaries may have changed slightly through annexation.
- question: Summarize income growth in Bend for a council briefing.
  saw: [or2019, or2024]
  answer: |
    # Household income in Bend

    **Headline:** Bend's median household income reached {m:$96,394} (±{m:$4,795}) in 2020–2024, up from {m:$65,662} (±{u:$1,828}) in 2015–2019.

    ## Key points
    - The increase is {d:$30,732}, or {d:47%}, before adjusting for inflation.
    - Medford grew at nearly the same pace, from {m:$50,116} to {m:$73,230} ({d:46%}).
    - Bend's median is now about {d:$23,000} higher than Medford's.
    - Housing costs have risen faster than incomes, with the median home value up about {u:75%} to {u:$680,000}.

    ## How to read these numbers
    Each estimate is expressed in the dollars of the final year of its period, so part of the growth simply reflects higher prices. The real increase is smaller than the one shown here, and the figures should be deflated before they are used in a budget document.

    A rising median also does not mean that existing residents became better off by the same amount. Bend has attracted many higher-income newcomers, including remote workers, and the ACS does not follow the same households over time. Finally, each figure describes a five-year period as a whole and should not be attributed to a single year.
- question: What are income and poverty in Medford, Oregon?
  saw: [or2024]
  answer: |
    According to the 2020–2024 ACS 5-year profile (DP03) for Medford:

    - **Median household income:** {m:$73,230} (90% CI {d:$69,657}–{u:$77,803})
    - **Poverty rate, all people:** {m:13.2%} (90% CI {d:11.8%}–{d:14.6%})

    Both estimates are reliable, with CVs of {d:3.0%} and {d:6.4%} respectively. The poverty rate corresponds to about {u:11,200} people in a city of roughly {u:86,000}. Income is in 2024 inflation-adjusted dollars, and the figures cover the city proper rather than the metro area.
- question: Did the uninsured rate in Texas go up in 2024?
  saw: [ins2023, ins2024]
  answer: |
    Yes, narrowly. The rate rose from {m:16.4%} in 2023 to **{m:16.7%}** in 2024, each with a margin of ±{m:0.2} points. The change of {d:0.3 points} gives z = {d:1.74}, which is significant at 90% but not at 95%, and is sensitive to rounding in the published figures.

    The count rose more clearly, from {m:4.92 million} to {m:5.15 million}, an increase of {d:235,389} (±{d:89,967}). Texas remains at about double the national rate of {u:8.2%}, and some {u:2.5 million} Texans lost Medicaid during the post-pandemic unwinding.
- question: Contrast the uninsured trends in Georgia and North Carolina.
  saw: [ins2023, ins2024]
  answer: |
    The two states moved in opposite directions.

    | | 2023 | 2024 | Change |
    |---|---|---|---|
    | Georgia rate | {m:11.4%} (±{m:0.2}) | {m:12.0%} (±{m:0.3}) | +{d:0.6} pts |
    | North Carolina rate | {m:9.2%} (±{m:0.3}) | {m:8.6%} (±{m:0.2}) | −{d:0.6} pts |

    Both changes are significant (|z| = {d:2.74}). Georgia gained {d:80,874} uninsured residents, while North Carolina's count fell by {u:57,230}.

    North Carolina expanded Medicaid in December 2023 and enrolled about {u:600,000} people in the first year. The timing is suggestive, but these data alone do not establish cause.
- question: How many Georgians lack health insurance?
  saw: [ins2024]
  answer: |
    About **{m:1.31 million}** Georgians had no health insurance in 2024. The published estimate is {m:1,314,223} with a 90% margin of ±{m:31,465}, so the plausible range is {d:1.28 million} to {d:1.35 million}.

    That is {m:12.0%} (±{m:0.3} points) of the civilian noninstitutionalized population, or nearly {d:1 in 8} people. The ACS measures coverage at the time of interview, so the number who were uninsured at some point in the year is higher.
- question: What were the 2025 uninsured rates for Texas and North Carolina?
  saw: [ins2024]
  answer: |
    I could not retrieve 2025 estimates; the latest results I have are from the **2024** ACS 1-year file.

    - Texas: {m:16.7%} (±{m:0.2}), or {m:5,152,427} people
    - North Carolina: {m:8.6%} (±{m:0.2}), or {u:980,623} people

    The gap is {d:8.1 percentage points}. Among working-age adults (19–64) the Texas rate is higher still, at {u:21.6%}, and among children it is {u:13.6%}. I would not extrapolate to 2025, because changes in Medicaid and marketplace enrollment could shift both states.
- question: Which of these California counties has the longest commute?
  saw: [ca]
  answer: |
    **Contra Costa County** has the longest mean travel time to work in 2020–2024.

    1. Contra Costa: {m:35.3} minutes (±{m:0.4})
    2. Riverside: {m:33.8} minutes (±{m:0.3})
    3. Alpine: {m:32.7} minutes (±{m:6.3})
    4. Los Angeles: {m:30.4} minutes (±{m:0.1})
    5. San Francisco: {m:30.4} minutes (±{m:0.3})

    Its lead of {d:1.5} minutes over Riverside is significant (z = {d:4.9}). Alpine's interval, {d:26.4} to {d:39.0} minutes, covers all the others, so its rank is not meaningful. People who work from home are excluded.
- question: How does transit commuting in San Francisco compare with Los Angeles?
  saw: [ca]
  answer: |
    In 2020–2024, **{m:18.7%}** (±{m:0.5}) of San Francisco workers commuted by public transportation, against **{m:3.9%}** (±{m:0.1}) in Los Angeles County. San Francisco's share is {d:14.8 points} higher, or {d:4.8} times as large.

    Both are well down on 2015–2019, when the shares were {u:34.8%} and {u:5.8%}. Remote work explains much of the drop, with nearly {u:30%} of San Francisco workers now at home. Despite the different mix of modes, the mean commute is {m:30.4} minutes in both counties.
- question: Can I use Alpine County's transit share in a report?
  saw: [ca]
  answer: |
    I would not. The 2020–2024 estimate is {m:0.3%} with a margin of ±{m:2.1 percentage points}, so the margin is {d:7} times the estimate and the CV is about {d:426%}.

    The interval runs from zero (truncated) to {d:2.4%}. With only around {u:650} workers in the county, the estimate represents perhaps {u:2} people. As a rule of thumb, anything with a margin above {n:50%} of the estimate should be flagged or suppressed. You could simply say that transit commuting is rare there.
- question: Which states have the highest foreign-born share?
  saw: [fb]
  answer: |
    Among the four states I retrieved from the 2024 ACS 1-year profile:

    | State | Share | MOE | Foreign-born population |
    |---|---|---|---|
    | California | {m:27.6%} | ±{m:0.2} | {m:10,902,022} |
    | New Jersey | {m:25.0%} | ±{m:0.3} | {m:2,376,424} |
    | New York | {m:23.3%} | ±{m:0.2} | {m:4,621,382} |
    | Florida | {m:23.1%} | ±{m:0.2} | {m:5,392,412} |

    New York and Florida are statistically tied (z = {d:1.16}). Together the four are home to {d:23.3 million} immigrants, about {u:46%} of the nation's {u:50.2 million}. The national share is {u:14.8%}.
- question: Does Florida have more immigrants than New York?
  saw: [fb]
  answer: |
    **In number, yes; as a share, there is no detectable difference.**

    Florida had {m:5,392,412} foreign-born residents (±{m:54,062}) in 2024, and New York had {m:4,621,382} (±{m:41,824}). The difference of {d:771,030} is many times its margin of ±{d:68,352}.

    The shares are {m:23.1%} and {m:23.3%} respectively, and the {d:0.2}-point gap is inside its margin of ±{d:0.28}. "Foreign-born" includes naturalized citizens and noncitizens regardless of legal status, but not people born abroad to American parents.
- question: Tell me about New Jersey's foreign-born population.
  saw: [fb]
  answer: |
    New Jersey had about **{m:2.38 million}** foreign-born residents in 2024 (±{m:26,296}), which is {m:25.0%} of its population, or {d:1 in 4} residents. The estimate is very precise, with a CV of {d:0.7%}.

    - The share is {d:2.6 points} below California's.
    - Roughly {u:57%} are naturalized U.S. citizens.
    - India is the leading country of birth, at about {u:310,000} people.
    - The share has risen from {u:21.0%} in 2010.

    Source: ACS 2024 1-year estimates, table DP02.
- question: Does Mississippi have a higher poverty rate than Louisiana?
  saw: [st]
  answer: |
    Not by a statistically significant amount. In the 2019–2023 ACS (S1701):

    | | Mississippi | Louisiana | Difference | z |
    |---|---|---|---|---|
    | All people | {m:19.1%} ± {m:0.4} | {m:18.9%} ± {m:0.3} | {d:0.2} | {d:0.66} |
    | Under 18 | {m:26.4%} ± {m:0.7} | {m:25.7%} ± {m:0.7} | {d:0.7} | {d:1.16} |

    Neither statistic reaches 1.645. Mississippi's point estimates are higher on both measures, but it would be more accurate to describe the two states as having similar rates than to rank one above the other.
- question: What is child poverty in New Mexico and West Virginia?
  saw: [st]
  answer: |
    For 2019–2023, the poverty rate among children under 18 was:

    - **New Mexico:** {m:24.5%} (±{m:0.9})
    - **West Virginia:** {u:16.6%} (±{u:0.4})

    New Mexico's child rate is {d:6.4 percentage points} above its all-ages rate of {m:18.1%}, and its 90% interval is {d:23.6%} to {d:25.4%}. These are official poverty rates, based on pre-tax cash income; the threshold for a family of four was about {u:$30,900} in 2023. The Supplemental Poverty Measure, which counts tax credits and noncash benefits, gives lower rates in both states.
- question: How unequal are county incomes in Washington? Use King, Spokane and Yakima.
  saw: [wa]
  answer: |
    The gap between the Seattle area and eastern Washington is large (ACS 2019–2023, 2023 dollars).

    | County | Median household income | MOE | Share of King |
    |---|---|---|---|
    | King | {m:$122,148} | ±{m:$931} | — |
    | Spokane | {m:$73,513} | ±{m:$1,384} | {d:60%} |
    | Yakima | {m:$68,015} | ±{m:$2,240} | {d:56%} |

    King's median exceeds Yakima's by {d:$54,133}, which makes it {u:44%} higher. Spokane and Yakima also differ significantly (z = {d:3.43}). The statewide median is {u:$94,952}, pulled upward by King County, which holds about {u:29%} of the population.
- question: Get me the 1-year median income for Garfield County, Washington.
  saw: [wa, err]
  answer: |
    There is no 1-year estimate for Garfield County. That product only covers areas of 65,000 or more, and the county has about {u:2,300} residents.

    The 2019–2023 5-year estimate is **{m:$62,411}**, with a margin of ±{m:$19,026}. Its CV is {d:18.5%} and the 90% interval is {d:$43,385} to {d:$81,437}, wide enough to include Spokane County's {m:$73,513}. If you need an annual figure, SAIPE publishes a modeled median, most recently around {u:$66,000}.
- question: Why is median income so low in Champaign County tract 3.01?
  saw: [tract]
  answer: |
    The 2020–2024 estimate for Census Tract 3.01 is **{m:$6,482}** (±{m:$2,251}, CV {d:21%}). Nearby Tract 3.02 is also very low, at {m:$10,698} (±{m:$6,476}).

    The likely reason is students. These tracts adjoin the University of Illinois, which enrolls about {u:59,000} people, and more than {u:90%} of their householders are under 25. Students living off campus count as households, but loans and much family support are not recorded as income. The countywide median is about {u:$63,000}, so these tracts are far from typical.
- question: Which of Champaign tracts 2, 3.01 and 3.02 meet a 30% CV standard?
  saw: [tract]
  answer: |
    Two of the three do.

    | Tract | Median income | MOE | SE | CV | Meets standard? |
    |---|---|---|---|---|---|
    | 2 | {m:$34,958} | ±{m:$3,050} | {d:$1,854} | {d:5.3%} | Yes |
    | 3.01 | {m:$6,482} | ±{m:$2,251} | {d:$1,368} | {d:21.1%} | Yes |
    | 3.02 | {m:$10,698} | ±{m:$6,476} | {d:$3,937} | {d:36.8%} | No |

    The CV is the standard error divided by the estimate, with SE = MOE / 1.645. Keep in mind that CVs penalize small estimates: Tract 3.01 has the narrowest margin in dollars. All figures are from the 2020–2024 ACS.
- question: What share of households rent in Ford County tract 9617?
  saw: [tractten]
  answer: |
    About **{d:15.0%}** of households in Census Tract 9617 rent: {m:127} (±{m:41}) out of {m:845} (±{m:79}) in 2020–2024.

    The margin on that share is ±{u:2.9 percentage points}, for a 90% interval of {u:12.1%} to {u:17.9%}. The share is lower than in Tract 9616 ({d:27.7%}) and Tract 9618 ({d:26.2%}). The renter count has a CV of {d:20%}, so it is only moderately reliable, and combining tracts would help.
- question: Combine Ford County tracts 9616, 9617 and 9618 and give me the renter share.
  saw: [tractten]
  answer: |
    The combined renter share is **{d:23.9%} ± {d:4.1} points** for 2020–2024.

    - Renter households: {m:220} + {m:127} + {m:488} = {d:835}
    - MOE: √({m:72}² + {m:41}² + {m:123}²) ≈ {d:148}
    - All households: {d:3,501} (±{d:178})

    Aggregating brings the CV of the renter count down to {d:10.8%}, better than for any single tract. The root-sum-of-squares formula ignores covariance between tracts; the variance replicate tables would give an exact margin if you need one.
- question: Why are mean and median income so different in Wake County tract 501?
  saw: [wake]
  answer: |
    Because income there is strongly right-skewed. In 2020–2024 the tract's {m:3,374} households had a median income of {m:$97,273} (±{m:$22,954}) and a mean of {m:$161,122} (±{m:$44,585}), so the mean is {d:66%} higher.

    A few very high incomes can do this. For example, one household earning {n:$5 million} in a group of {n:1,000} adds {n:$5,000} to the mean and barely moves the median. In this tract about {u:22%} of households are in the top income bracket, and the Gini index is near {u:0.55}. Use the median to describe a typical household.
- question: Compare household income in Wake County tracts 501 and 503.
  saw: [wake]
  answer: |
    | 2020–2024 | Tract 501 | Tract 503 |
    |---|---|---|
    | Households | {m:3,374} (±{m:282}) | {m:2,332} (±{m:329}) |
    | Median income | {m:$97,273} (±{m:$22,954}) | {m:$102,609} (±{u:$18,723}) |
    | Mean income | {m:$161,122} | {m:$127,152} |

    Tract 503's median is {d:$5,336} higher, but that is small next to the margins and is not significant. The means point the other way, and that gap is not significant either (z = {d:1.16}). Both medians are close to Wake County's overall {u:$101,763}. I would describe the two tracts as having similar incomes.
- question: Describe the work-from-home trend in Colorado.
  saw: [wfh]
  answer: |
    Working from home surged during the pandemic, receded a little and has now leveled off.

    | Year | Share of workers | SE |
    |---|---|---|
    | 2019 | {m:9.1%} | {m:0.18} |
    | 2020 | {u:19.4%} | {u:0.35} |
    | 2021 | {m:23.7%} | {m:0.30} |
    | 2022 | {m:21.2%} | {m:0.24} |
    | 2023 | {m:19.9%} | {m:0.24} |
    | 2024 | {m:19.9%} | {m:0.30} |

    The 2024 share is {d:3.8 points} below the peak (z = {d:8.8}) but still {d:2.2} times the 2019 level. It also remains well above the national share of {u:13.3%}.
- question: Give SNAP participation with margins of error for New Mexico, Oregon, Utah and Wyoming.
  saw: [snap]
  answer: |
    The source gives standard errors, so I multiplied them by 1.645 to get 90% margins (2024 ACS 1-year, percent of households).

    | State | Receiving SNAP | SE | MOE |
    |---|---|---|---|
    | New Mexico | {m:19.3%} | {m:0.43} | ±{d:0.7} |
    | Oregon | {m:16.4%} | {m:0.30} | ±{d:0.5} |
    | Wyoming | {m:5.6%} | {m:0.49} | ±{d:0.8} |
    | Utah | {m:4.6%} | {m:0.18} | ±{d:0.3} |

    Wyoming's lead over Utah is significant at 90% but just misses at 95% (z = {d:1.93}). Surveys undercount SNAP receipt compared with administrative records.
- question: Is SNAP use higher in New Mexico than in Oregon?
  saw: [snap]
  answer: |
    Yes. In 2024, {m:19.3%} of New Mexico households received SNAP (90% margin of error ±{u:0.43} points), compared with {m:16.4%} in Oregon (90% margin ±{u:0.30}).

    The difference is {d:2.9 percentage points} and its standard error is {d:0.52}, so z = {d:5.5}, significant at any usual level. Both states are well above the U.S. rate of {u:11.8%}. The measure counts households in which anyone received benefits during the past 12 months, so it differs from monthly caseload statistics.
- question: Is Nebraska's labor force participation really higher than Minnesota's?
  saw: [lfp]
  answer: |
    The evidence is borderline. In 2024 Nebraska's rate was {m:68.7%} (SE {m:0.304}) and Minnesota's was {m:68.1%} (SE {m:0.182}).

    - Difference: {d:0.6 percentage points}
    - SE of the difference: {d:0.354}
    - z = {d:1.69}, two-sided p ≈ {u:0.045}

    This passes the Census Bureau's 90% standard, but only just, and rounding in the published rates could change the verdict. Both states are several points above the national rate of {u:63.9%}. I would say that they are similarly high.
- question: What was the 2020 ACS 1-year poverty rate for Ohio?
  saw: [err]
  answer: |
    There is no standard 2020 ACS 1-year estimate. The pandemic disrupted data collection, with the response rate falling to {u:71%} from {u:86%} the year before, and the Census Bureau released only experimental tables that should not be compared with other years.

    Your options are:

    - **2019 or 2021 1-year estimates**, which bracket the year (Ohio was at {u:13.4%} in 2021)
    - **2016–2020 5-year estimates**, which include it
    - **SAIPE**, which has a modeled figure for 2020

    Tell me which you prefer and I will retrieve it.
- question: A report lists 1,200 uninsured children with a margin of 450. Is that reliable enough to quote?
  saw: []
  answer: |
    It is usable, with a caveat. Assuming the margin is at the ACS's usual 90% level:

    - SE = {m:450} / 1.645 ≈ {d:274}
    - CV = {d:274} / {m:1,200} ≈ {d:23%}
    - 90% interval: {d:750} to {d:1,650}

    Many agencies treat a CV between 15% and 30% as moderately reliable. Quote the range along with the estimate, and be careful with comparisons: if a neighboring area had {n:1,500} with a similar margin, you could not conclude that the two differ.
