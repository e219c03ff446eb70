# Tuning set, model-written and model-labelled.
# Figures from the U.S. Census Bureau's American Community Survey; those labelled u are
# unsupported on purpose. Standard errors in mepov are the published margins / 1.645.
results:
  wisc:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Dane County, Wisconsin', '89975', '1284', '55', '025']
    - ['Milwaukee County, Wisconsin', '64435', '1218', '55', 079]
    - ['Waukesha County, Wisconsin', '106076', '1512', '55', '133']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  esmeralda:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Esmeralda County, Nevada', '41715', '32479', '32', 009]
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  chit5:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Chittenden County, Vermont', '96759', '3007', '50', '007']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  chit1:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Chittenden County, Vermont', '91144', '8496', '50', '007']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs1, period: '2024'}
  tract:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county, tract]
    - [Census Tract 111; Champaign County; Illinois, '29544', '4846', '17', 019, '011100']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  nm:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - ['Cibola County, New Mexico', '25230', '187', '7165', '1135', '35', '006']
    - ['McKinley County, New Mexico', '69749', '105', '23187', '1579', '35', '031']
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  owsley:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - ['Owsley County, Kentucky', '3862', '39', '1396', '285', '21', '189']
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  tenure:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_002E, B25003_002M, B25003_003E, B25003_003M, state, county]
    - ['Cortland County, New York', '18999', '384', '12597', '388', '6402', '513', '36', '023']
    - ['Tompkins County, New York', '43263', '611', '23422', '635', '19841', '806', '36', '109']
    labels: {B25003_001E: 'Estimate!!Total:', B25003_002E: 'Estimate!!Total:!!Owner occupied', B25003_003E: 'Estimate!!Total:!!Renter occupied'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  elkhart:
    data:
    - [NAME, B23025_003E, B23025_003M, B23025_005E, B23025_005M, state, county]
    - ['Elkhart County, Indiana', '102139', '1423', '3682', '683', '18', 039]
    labels: {B23025_003E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:', B23025_005E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:!!Unemployed'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  story:
    data:
    - [NAME, B15003_001E, B15003_001M, B15003_022E, B15003_022M, B15003_023E, B15003_023M, B15003_024E, B15003_024M, B15003_025E, B15003_025M, state, county]
    - ['Story County, Iowa', '53152', '92', '16677', '777', '7186', '612', '1483', '293', '3807', '448', '19', '169']
    labels: {B15003_001E: 'Estimate!!Total:', B15003_022E: 'Estimate!!Total:!!Bachelor''s degree', B15003_023E: 'Estimate!!Total:!!Master''s degree', B15003_024E: 'Estimate!!Total:!!Professional school
        degree', B15003_025E: 'Estimate!!Total:!!Doctorate degree'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  sandhills:
    data:
    - [NAME, B01003_001E, B01003_001M, state, county]
    - ['Arthur County, Nebraska', '484', '99', '31', '005']
    - ['Blaine County, Nebraska', '422', '64', '31', 009]
    - ['McPherson County, Nebraska', '475', '78', '31', '117']
    labels: {B01003_001E: Estimate!!Total}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  co2019:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, state]
    - [Colorado, '9.1', '0.3', 08]
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2019, product: acs1, period: '2019'}
  co2022:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, state]
    - [Colorado, '21.2', '0.4', 08]
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2022, product: acs1, period: '2022'}
  co2024:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, state]
    - [Colorado, '19.9', '0.5', 08]
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2024, product: acs1, period: '2024'}
  nc2023:
    data:
    - [NAME, DP03_0099PE, DP03_0099PM, state]
    - [North Carolina, '9.2', '0.3', '37']
    labels: {DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized population!!No health insurance coverage}
    source: {vintage: 2023, product: acs1, period: '2023'}
  nc2024:
    data:
    - [NAME, DP03_0099PE, DP03_0099PM, state]
    - [North Carolina, '8.6', '0.2', '37']
    labels: {DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized population!!No health insurance coverage}
    source: {vintage: 2024, product: acs1, period: '2024'}
  me2019:
    data:
    - [NAME, DP03_0062E, DP03_0062M, state]
    - [Maine, '58924', '1758', '23']
    labels: {DP03_0062E: Estimate!!Median household income (in 2019 inflation-adjusted dollars)}
    source: {vintage: 2019, product: acs1, period: '2019'}
  me2024:
    data:
    - [NAME, DP03_0062E, DP03_0062M, state]
    - [Maine, '76442', '1354', '23']
    labels: {DP03_0062E: Estimate!!Median household income (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs1, period: '2024'}
  commute:
    data:
    - [NAME, DP03_0025E, DP03_0025M, state]
    - [New Jersey, '31.9', '0.3', '34']
    - [New York, '33.2', '0.2', '36']
    - [South Dakota, '18.5', '0.7', '46']
    labels: {DP03_0025E: Estimate!!COMMUTING TO WORK!!Mean travel time to work (minutes)}
    source: {vintage: 2024, product: acs1, period: '2024'}
  snap:
    data:
    - [NAME, DP03_0074E, DP03_0074M, DP03_0074PE, DP03_0074PM, state]
    - [Kentucky, '249767', '8396', '13.4', '0.5', '21']
    - [Tennessee, '275155', '9906', '9.4', '0.3', '47']
    - [West Virginia, '126022', '5063', '17.0', '0.7', '54']
    labels: {DP03_0074E: Estimate!!Total households!!With Food Stamp/SNAP benefits in the past 12 months, DP03_0074PE: Percent!!Total households!!With Food Stamp/SNAP benefits in the past 12 months}
    source: {vintage: 2024, product: acs1, period: '2024'}
  earn:
    data:
    - [NAME, DP03_0093E, DP03_0093M, DP03_0094E, DP03_0094M, state]
    - [New Jersey, '80925', '528', '66551', '671', '34']
    - [New York, '72097', '434', '65869', '503', '36']
    labels: {DP03_0093E: 'Estimate!!Median earnings for male full-time, year-round workers (dollars)', DP03_0094E: 'Estimate!!Median earnings for female full-time, year-round workers (dollars)'}
    source: {vintage: 2024, product: acs1, period: '2024'}
  or2019:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, state, place]
    - ['Astoria city, Oregon', '11.4', '3.1', '41', '03150']
    - ['Pendleton city, Oregon', '17.6', '4.6', '41', '57150']
    labels: {DP03_0128PE: Percent!!Income in the past 12 months below the poverty level!!All people}
    source: {vintage: 2019, product: acs5, period: 2015-2019}
  or2024:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, state, place]
    - ['Astoria city, Oregon', '16.8', '4.9', '41', '03150']
    - ['Pendleton city, Oregon', '15.0', '3.7', '41', '57150']
    labels: {DP03_0128PE: Percent!!Income in the past 12 months below the poverty level!!All people}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  childpov:
    data:
    - [NAME, DP03_0129PE, DP03_0129PM, state, county]
    - ['Alpine County, California', '14.0', '8.7', '06', '003']
    - ['Imperial County, California', '24.6', '3.0', '06', '025']
    - ['Kern County, California', '25.6', '1.5', '06', 029]
    - ['Marin County, California', '9.8', '1.6', '06', '041']
    labels: {DP03_0129PE: Percent!!Income in the past 12 months below the poverty level!!Under 18 years}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  pci:
    data:
    - [NAME, DP03_0088E, DP03_0088M, state, county]
    - ['Imperial County, California', '23552', '784', '06', '025']
    - ['Marin County, California', '93920', '2414', '06', '041']
    labels: {DP03_0088E: Estimate!!Per capita income (dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  vets:
    data:
    - [NAME, DP02_0070E, DP02_0070M, DP02_0070PE, DP02_0070PM, state]
    - [Alaska, '53386', '3041', '9.9', '0.6', '02']
    - [Nevada, '184149', '7130', '7.2', '0.3', '32']
    - [Utah, '109467', '4948', '4.3', '0.2', '49']
    labels: {DP02_0070E: Estimate!!Civilian population 18 years and over!!Civilian veterans, DP02_0070PE: Percent!!Civilian population 18 years and over!!Civilian veterans}
    source: {vintage: 2024, product: acs1, period: '2024'}
  hhsize:
  - {area: Alaska, year: 2024, measure: Average household size, estimate: 2.59, moe: 0.04}
  - {area: Nevada, year: 2024, measure: Average household size, estimate: 2.61, moe: 0.02}
  - {area: Utah, year: 2024, measure: Average household size, estimate: 2.91, moe: 0.02}
  mepov:
  - {area: Maine, year: 2022, measure: 'Poverty rate, percent (ACS 1-year)', estimate: 10.8, se: 0.426}
  - {area: Maine, year: 2023, measure: 'Poverty rate, percent (ACS 1-year)', estimate: 10.4, se: 0.365}
  - {area: Maine, year: 2024, measure: 'Poverty rate, percent (ACS 1-year)', estimate: 10.6, se: 0.365}
  failed: 'Error: no ACS 1-year data for Pendleton city, Oregon. 1-year estimates are published only for areas of 65,000 or more people.'
answers:
- question: How do household incomes compare in Dane, Milwaukee and Waukesha counties?
  saw: [wisc]
  answer: |
    ## Median household income, 2020–2024

    | County | Median | Margin of error | CV |
    |---|---|---|---|
    | Waukesha | {m:$106,076} | ±{m:$1,512} | {d:0.9%} |
    | Dane | {m:$89,975} | ±{m:$1,284} | {d:0.9%} |
    | Milwaukee | {m:$64,435} | ±{m:$1,218} | {d:1.1%} |

    Waukesha leads neighboring Milwaukee by **{d:$41,641}** (±{d:$1,942}), which makes its median about {d:65%} higher. Dane falls between them, roughly {d:$16,100} short of Waukesha. None of the 90% intervals come close to touching, so the ranking is secure.

    For context, Wisconsin as a whole sits near {u:$75,700}, so Milwaukee trails the state by some {u:$11,300}.
- question: Can I quote the median income for Esmeralda County, Nevada in a news story?
  saw: [esmeralda]
  answer: |
    I would not quote it as a single number. The 2020–2024 ACS gives {m:$41,715}, but the margin of error is {m:$32,479}, or {d:78%} of the estimate itself.

    That means the 90% confidence interval stretches from {d:$9,236} all the way to {d:$74,194}. The standard error is about {d:$19,700} and the coefficient of variation is {d:47%}, well past the 30% mark at which many analysts stop reporting.

    The cause is sample size: the county has only around {u:480} households, and few of them are surveyed in any year. A fair sentence would be: "Census surveys put the typical household's income near {m:$42,000}, though the county is too small to measure with any precision."
- question: I see two different median incomes for Chittenden County, VT. Which should I use?
  saw: [chit1, chit5]
  answer: |
    Both are valid; they describe different windows of time.

    - **2024 1-year:** {m:$91,144} ± {m:$8,496} (SE {d:$5,165}, CV {d:5.7%})
    - **2020–2024 5-year:** {m:$96,759} ± {m:$3,007} (SE {d:$1,828}, CV {d:1.9%})

    The 1-year figure exists because the county clears the 65,000 population threshold, but its margin is {d:2.8} times as wide. Its interval, {d:$82,648}–{d:$99,640}, comfortably contains the 5-year value.

    **Use the 5-year estimate** unless you specifically need 2024 alone. Please don't read the {d:$5,615} gap as a recent drop in income: the periods overlap and share sample, and the gap is smaller than the 1-year margin.
- question: Our program serves tracts with median income under $35,000. Does Champaign County tract 111 qualify?
  saw: [tract]
  answer: |
    **Yes, on both the estimate and its interval.**

    Tract 111 had a median household income of {m:$29,544} in 2020–2024, which is {d:$5,456} below your {m:$35,000} ceiling. With a standard error of {u:$4,846}, there is real uncertainty, but the top of the 90% interval is {d:$34,390}, still under the line. The bottom is {d:$24,698}.

    One caution: if this tract houses many university students, its median will understate the resources that residents can draw on. About {u:62%} of its householders are under 25, so check whether your rules exclude student areas before you file the application.
- question: Is poverty significantly higher in McKinley County than in Cibola County, NM?
  saw: [nm]
  answer: |
    ### Rates (ACS 2020–2024, table B17001)

    | | McKinley | Cibola |
    |---|---|---|
    | People below poverty | {m:23,187} (±{m:1,579}) | {m:7,165} (±{m:1,135}) |
    | Poverty universe | {m:69,749} | {m:25,230} |
    | Rate | {d:33.2%} | {d:28.4%} |
    | Margin on the rate | ±{d:2.3} | ±{d:4.5} |

    ### Test

    Using unrounded rates, the difference is {d:4.8 percentage points} and its margin of error is {d:5.0} points. That gives z ≈ {d:1.58}, just short of 1.645.

    So **no, not quite**. McKinley's rate looks higher, at about {d:1 in 3} residents, but the survey cannot separate the two counties at 90% confidence. Cibola's smaller sample supplies most of the uncertainty.
- question: What is the poverty rate in Owsley County, Kentucky? Show the math.
  saw: [owsley]
  answer: |
    The rate for 2020–2024 is **{d:36.1%}**, give or take {d:7.4 percentage points}.

    1. Proportion: p = {m:1,396} / {m:3,862} = {d:0.3615}
    2. Margin: √({m:285}² − {d:0.3615}² × {m:39}²) / {m:3,862} = {d:0.0737}
    3. 90% interval: {d:28.8%} to {d:43.5%}

    The denominator counts only people whose poverty status is determined, so it omits residents of nursing homes and jails.

    Even the low end of that range is far above the national rate of {u:12.4%}. Children fare worse still, with {u:47%} living below the line. Given the width of the interval, I'd write "more than a quarter of residents" wherever you need a claim that is safe from sampling error.
- question: Compare renting in Tompkins and Cortland counties, New York.
  saw: [tenure]
  answer: |
    Renting is much more common in Tompkins County, as you might expect with Cornell and Ithaca College there.

    **Tompkins County**
    - Occupied homes: {m:43,263} ± {m:611}
    - Renter-occupied: {m:19,841} ± {u:513}
    - Renter share: {d:45.9%}

    **Cortland County**
    - Occupied homes: {m:18,999} ± {m:384}
    - Renter-occupied: {m:6,402} ± {m:513}
    - Renter share: {d:33.7%}

    The shares differ by about {d:12 percentage points}, far more than sampling error could explain. Taken together, the two counties have {d:26,243} renter households and {u:36,919} owner households. Median gross rent in Tompkins runs about {u:$1,490} a month. All counts are 2020–2024 ACS 5-year estimates with 90% margins.
- question: What's the unemployment rate in Elkhart County, Indiana?
  saw: [elkhart]
  answer: |
    Averaged over 2020–2024, an estimated {m:3,682} people (±{m:683}) were unemployed in a civilian labor force of {m:102,139} (±{m:1,423}). That is an unemployment rate of **{d:3.6%}**, with a margin of about {d:0.7} points. The other {d:98,457} were employed.

    The count of unemployed people has a CV of {u:18.5%}, so treat it as approximate.

    A five-year average also hides a great deal in a county so tied to RV manufacturing. Unemployment there briefly reached {u:30.8%} in April 2020 and was below {u:2%} by the end of 2021. For current conditions, the Bureau of Labor Statistics' monthly local series is the better source.
- question: What share of adults in Story County, Iowa have at least a bachelor's degree?
  saw: [story]
  answer: |
    ## Educational attainment, age 25 and over

    | Highest degree | Adults | MOE |
    |---|---:|---:|
    | Bachelor's | {m:16,677} | {m:777} |
    | Master's | {m:7,186} | {m:612} |
    | Professional | {m:1,483} | {m:293} |
    | Doctorate | {m:3,807} | {m:448} |
    | **Combined** | **{d:29,153}** | **{d:1,125}** |

    Out of {m:53,152} adults, that is **{d:54.8%} ± {d:2.1}** for 2020–2024. I combined the margins as the square root of their summed squares, which is the Census Bureau's recommended approximation.

    Graduate and professional degrees alone account for {d:23.5%} of adults, and roughly {d:1 in 14} holds a doctorate, a reflection of Iowa State University's presence in Ames.
- question: 'Which is the least populous: Arthur, Blaine or McPherson County, Nebraska? And what''s their total?'
  saw: [sandhills]
  answer: |
    The ACS can't really tell you which is smallest. For 2020–2024, Blaine has the lowest estimate at {m:422} (±{m:64}), followed by McPherson at {m:475} (±{m:78}) and Arthur at {m:484} (±{m:99}). Even the widest gap, {d:62} people, is well inside its own margin of {d:118}.

    Together the three have about **{d:1,381} residents**, with a combined margin of error of ±{u:241}. That puts the total between {u:1,140} and {u:1,622}.

    For a ranking, use the decennial census, which is a full count. In 2020 it found {u:399} people in McPherson County, the fewest in the state.
- question: How has working from home changed in Colorado since before the pandemic?
  saw: [co2019, co2022, co2024]
  answer: |
    It more than doubled and has since eased only slightly.

    | Year | Worked from home | 90% interval |
    |---|---|---|
    | 2019 | {m:9.1%} | {d:8.8%}–{d:9.4%} |
    | 2021 | {u:23.7%} | not retrieved |
    | 2022 | {m:21.2%} | {d:20.8%}–{d:21.6%} |
    | 2024 | {m:19.9%} | {d:19.4%}–{d:20.4%} |

    From 2019 to 2024 the share rose {d:10.8 percentage points} (±{d:0.6}). The retreat since 2022 is {d:1.3} points, small but statistically significant (z = {d:3.3}). Measured from the 2021 peak, the decline is {u:3.8} points.

    About {d:1 in 5} Colorado workers now usually works at home. Hybrid workers who spend most days at an office aren't included.
- question: Did North Carolina's uninsured rate really fall between 2023 and 2024?
  saw: [nc2023, nc2024]
  answer: |
    **Yes, the decline is statistically significant.** The rate went from {m:9.2%} (±{m:0.3}) in 2023 to {m:8.6%} (±{m:0.2}) in 2024.

    ```
    SE(2023) = {m:0.3} / 1.645 = {d:0.182}
    SE(2024) = {m:0.2} / 1.645 = {d:0.122}
    SE(diff) = sqrt({d:0.182}^2 + {d:0.122}^2) = {d:0.219}
    z = {d:0.6} / {d:0.219} = {d:2.74}
    ```

    That exceeds both 1.645 and 1.96, so the result holds at 90% and at 95% confidence. In relative terms the rate fell by about {d:6.5%}.

    The timing matches the state's Medicaid expansion in December 2023, although the ACS alone cannot establish that expansion was the cause.
- question: Are Maine households better off than in 2019?
  saw: [me2019, me2024]
  answer: |
    In dollar terms, clearly. Median household income climbed from {m:$58,924} (±{m:$1,758}) in 2019 to {m:$76,442} (±{m:$1,354}) in 2024, a gain of {d:$17,518}, or {d:29.7%}.

    But each figure is in its own year's dollars, so much of that gain is inflation. Consumer prices rose about {u:23%} over the period, which makes the 2019 median worth roughly {u:$72,500} in 2024 dollars. The real increase is therefore closer to {u:5.5%}.

    **Bottom line:** the typical household is modestly ahead. Before publishing, redo the adjustment with the R-CPI-U-RS index that the Census Bureau recommends, and scale the 2019 margin of error by the same factor.
- question: Who has the longer commute, New York or New Jersey? Include South Dakota for contrast.
  saw: [commute]
  answer: |
    New York does, by a narrow but real margin. Mean one-way travel times in the 2024 ACS were:

    * New York: **{m:33.2} minutes** (±{m:0.2})
    * New Jersey: **{m:31.9} minutes** (±{m:0.3})
    * South Dakota: **{m:18.5} minutes** (±{m:0.7})

    The {d:1.3}-minute difference between the first two has a margin of only {d:0.36} minutes, so it is significant at 90% confidence. A New Yorker's trip takes {d:1.8} times as long as a South Dakotan's, an extra {d:14.7} minutes each way or {d:29.4} on a round trip.

    The U.S. average is {u:27.2} minutes. People who work from home are excluded from all of these means.
- question: Summarize SNAP receipt in Kentucky, Tennessee and West Virginia for a briefing.
  saw: [snap]
  answer: |
    # SNAP receipt, 2024

    **Key point:** West Virginia has the highest rate, while Tennessee has the most recipient households.

    | State | Households | Share of households |
    |---|---|---|
    | West Virginia | {m:126,022} ± {m:5,063} | {m:17.0%} ± {m:0.7} |
    | Kentucky | {m:249,767} ± {m:8,396} | {m:13.4%} ± {m:0.5} |
    | Tennessee | {m:275,155} ± {m:9,906} | {m:9.4%} ± {m:0.3} |

    - Across the three states, about {d:651,000} households received benefits.
    - Kentucky's roughly {u:275,000} recipient households are about double West Virginia's count.
    - West Virginia's rate exceeds Tennessee's by {u:8.6 percentage points}.
    - Survey respondents underreport benefits, so administrative caseloads will be higher than these ACS figures.
- question: Is the gender pay gap smaller in New York than in New Jersey?
  saw: [earn]
  answer: |
    Yes, considerably. Among full-time, year-round workers in 2024, New York women had median earnings of {m:$65,869} (±{m:$503}) against {m:$72,097} (±{m:$434}) for men. In New Jersey the figures were {m:$66,551} (±{m:$671}) and {m:$80,925} (±{m:$528}).

    So women earned **{d:91.4%}** of the male median in New York and **{d:82.2%}** in New Jersey. In dollars, the gaps are {d:$6,228} and {d:$14,374} respectively.

    Notice where the contrast comes from. Women's medians in the two states are only {d:$682} apart, which is within the {d:$839} margin for that difference, while New Jersey men out-earn New York men by nearly {d:$9,000}. These are raw gaps, with no adjustment for occupation, hours or experience.
- question: Has poverty gone up in Astoria, Oregon? What about Pendleton?
  saw: [or2019, or2024]
  answer: |
    Neither city shows a change that the survey can confirm.

    **Astoria** moved from {m:11.4%} (±{m:3.1}) in 2015–2019 to {m:16.8%} (±{m:4.9}) in 2020–2024. The {d:5.4}-point rise sounds large, but the margin on the change is {d:5.8} points and z is {d:1.53}, below the 1.645 cutoff.

    **Pendleton** went the other way, from {m:17.6%} (±{m:4.6}) to {m:15.0%} (±{m:3.7}). That drop of {d:2.6} points yields a z of just {u:0.31}.

    If you are writing a needs assessment, cite the latest period only: {m:16.8%} for Astoria and {u:17.6%} for Pendleton. In Astoria that amounts to around {u:1,680} people. The two periods do not overlap, so comparing them is legitimate; the samples are simply small.
- question: Rank child poverty in Kern, Imperial, Alpine and Marin counties and flag anything unreliable.
  saw: [childpov]
  answer: |
    ### Children under 18 in poverty, 2020–2024

    | County | Rate | MOE | CV | Verdict |
    |---|---|---|---|---|
    | Kern | {m:25.6%} | ±{m:1.5} | {d:3.6%} | Reliable |
    | Imperial | {m:24.6%} | ±{m:3.0} | {d:7.4%} | Reliable |
    | Alpine | {m:14.0%} | ±{m:8.7} | {d:37.8%} | Unreliable |
    | Marin | {m:9.8%} | ±{m:1.6} | {u:6.9%} | Reliable |

    Treat Kern and Imperial as tied, since only {d:1.0} point separates them. Alpine's CV is above 30%, and its true rate could plausibly be anywhere from {d:5.3%} to {d:22.7%}; the county has only about {u:250} children. Kern's rate is {d:2.6} times Marin's, and that contrast is beyond doubt. California's overall child poverty rate is {u:15.1%}.
- question: How big is the per capita income gap between Marin and Imperial counties? I need 95% intervals.
  saw: [pci]
  answer: |
    Marin's per capita income is about **{d:4.0} times** Imperial's: {m:$93,920} versus {m:$23,552} in 2020–2024, a gap of {d:$70,368}.

    The Census Bureau publishes 90% margins, so I rescaled them by 1.96 / 1.645:

    - Marin: ±{m:$2,414} becomes ±{d:$2,876}, for an interval of {d:$91,044} to {d:$96,796}.
    - Imperial: ±{m:$784} becomes ±{u:$1,537}, for an interval of {u:$22,015} to {u:$25,089}.

    Per capita income is a mean over every resident, children included. It is pulled upward by very high earners in Marin and downward by larger families in Imperial, so the gap in median household income will look less extreme.
- question: Does Alaska or Nevada have more veterans? How does Utah compare?
  saw: [vets]
  answer: |
    It depends on whether you mean the number or the share.

    **By number,** Nevada is well ahead, with about {m:184,000} civilian veterans in 2024 (margin ±{m:7,130}). Utah has {m:109,467} (±{m:4,948}), and Alaska {m:53,386} (±{m:3,041}).

    **By share of civilian adults,** Alaska leads at {m:9.9%}, compared with {m:7.2%} in Nevada and {m:4.3%} in Utah. Alaska's 90% interval runs from {d:9.3%} to {u:10.9%}, and its {d:2.7}-point lead over Nevada is statistically significant.

    Nationally there are around {u:15.7 million} veterans, or {u:5.9%} of civilian adults, which places Alaska and Nevada above average and Utah below. Active-duty personnel are not counted as veterans.
- question: Are Utah households really bigger than those in Nevada and Alaska?
  saw: [hhsize]
  answer: |
    They are. Utah's average household had {m:2.91} people in 2024, with a margin of error of {m:0.02}. Nevada averaged {m:2.61} (±{m:0.02}) and Alaska {m:2.59} (±{m:0.04}).

    Utah's lead over Nevada is {d:0.30} persons per household, or about {d:11.5%}, and the margin on that difference is merely {d:0.03}. To picture it, suppose a new subdivision had {n:1,000} occupied homes: at Utah's average it would hold about {d:2,910} residents.

    Nevada and Alaska, on the other hand, are statistically indistinguishable, so I would avoid ranking one above the other. These averages leave out people in dormitories, barracks and other group quarters.
- question: Is there a trend in Maine's poverty rate from 2022 to 2024?
  saw: [mepov]
  answer: |
    No trend is detectable; the rate has been essentially flat.

    | Year | Rate | Standard error | 90% margin |
    |---|---|---|---|
    | 2022 | {m:10.8%} | {m:0.43} | ±{d:0.7} |
    | 2023 | {m:10.4%} | {m:0.36} | ±{d:0.6} |
    | 2024 | {m:10.6%} | {m:0.36} | ±{d:0.6} |

    The largest movement, from 2022 to 2023, was {d:0.4 percentage points}. Its standard error is {d:0.56}, so z = {d:0.71}, nowhere near significance. A change would have to be about {d:0.9} points before the survey could pick it up.

    For a headline, use "{m:10.6%} in 2024, with a margin of error of {u:0.365} points." That represents some {u:145,000} Mainers.
- question: Get me the 2024 one-year median household income for Pendleton, Oregon.
  saw: [failed]
  answer: |
    There isn't one. The Census Bureau publishes 1-year ACS estimates only for areas with at least 65,000 residents, and Pendleton, with about {u:17,000}, is well under that. It also misses the 20,000 cutoff for the supplemental estimates.

    What you can use instead:

    1. **The 2020–2024 5-year estimate for the city.** It should be in the neighborhood of {u:$63,000}, with a margin near ±{u:$5,500}.
    2. **The 1-year estimate for Umatilla County,** which is more current but covers a much larger area.

    I recommend the first. Would you like me to pull table B19013 for the exact figure and its 90% margin of error?
- question: How do I tell whether an ACS estimate is reliable enough to use?
  saw: []
  answer: |
    Work out its **coefficient of variation**, which expresses sampling error relative to the estimate's size:

    CV = (MOE ÷ 1.645) ÷ estimate × 100

    Say a table shows {n:2,000} households with a margin of ±{n:329}. The standard error would be {n:200} and the CV {n:10%}.

    A common convention treats CVs under 15% as reliable, 15% to 30% as usable with caution, and anything higher as unreliable. If yours is too high, combine neighboring areas, collapse categories or switch to the 5-year file.

    Small areas are noisy because the survey samples only about {u:3.5 million} addresses a year, and a typical tract yields around {u:125} completed interviews over five years.
