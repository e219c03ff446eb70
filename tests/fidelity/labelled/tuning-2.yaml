# Tuning set: model-written, model-labelled answers on which the checker was tuned. README.md gives the format.
# The figures are from the U.S. Census Bureau's American Community Survey; those labelled u are
# unsupported on purpose. Standard errors in the *_se results are the published margins / 1.645.
results:
  gallatin:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Gallatin County, Montana', '93528', '3326', '30', '031']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  delta:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - ['Holmes County, Mississippi', '15287', '50', '5558', '697', '28', '051']
    - ['Leflore County, Mississippi', '25816', '285', '8133', '1087', '28', 083]
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  idaho2019:
    data:
    - [NAME, DP03_0062E, DP03_0062M, state]
    - [Idaho, '60999', '1070', '16']
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars)}
    source: {vintage: 2019, product: acs1, period: '2019'}
  idaho2024:
    data:
    - [NAME, DP03_0062E, DP03_0062M, state]
    - [Idaho, '81166', '1340', '16']
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars)}
    source: {vintage: 2024, product: acs1, period: '2024'}
  bend2019:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, DP03_0025E, DP03_0025M, state, place]
    - ['Bend city, Oregon', '11.7', '1.6', '16.1', '0.8', '41', 05800]
    - ['Redmond city, Oregon', '5.6', '1.6', '20.7', '1.7', '41', '61200']
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home, DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over!!Mean travel time to work (minutes)}
    source: {vintage: 2019, product: acs5, period: 2015-2019}
  bend2024:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, DP03_0025E, DP03_0025M, state, place]
    - ['Bend city, Oregon', '24.8', '2.0', '16.3', '0.9', '41', 05800]
    - ['Redmond city, Oregon', '14.0', '3.2', '21.4', '1.7', '41', '61200']
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home, DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over!!Mean travel time to work (minutes)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  unins:
    data:
    - [NAME, DP03_0099E, DP03_0099M, DP03_0099PE, DP03_0099PM, state]
    - [Arkansas, '284915', '14656', '9.4', '0.5', '05']
    - [Louisiana, '348045', '14095', '7.7', '0.3', '22']
    - [Oklahoma, '461884', '10853', '11.5', '0.3', '40']
    - [Texas, '5152427', '69191', '16.7', '0.2', '48']
    labels: {DP03_0099E: Estimate!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized population!!No health insurance coverage, DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized
        population!!No health insurance coverage}
    source: {vintage: 2024, product: acs1, period: '2024'}
  up:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_003E, B25003_003M, state, county]
    - ['Baraga County, Michigan', '3433', '137', '738', '97', '26', '013']
    - ['Houghton County, Michigan', '14305', '372', '4034', '316', '26', '061']
    - ['Keweenaw County, Michigan', '1135', '79', '106', '41', '26', 083]
    labels: {B25003_001E: 'Estimate!!Total:', B25003_003E: 'Estimate!!Total:!!Renter occupied'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  edu:
    data:
    - [NAME, B15003_001E, B15003_001M, B15003_022E, B15003_022M, B15003_023E, B15003_023M, B15003_024E, B15003_024M, B15003_025E, B15003_025M, state, county]
    - ['Johnson County, Iowa', '93834', '58', '29128', '1289', '12962', '1006', '4471', '540', '5196', '548', '19', '103']
    labels: {B15003_001E: 'Estimate!!Total:', B15003_022E: 'Estimate!!Total:!!Bachelor''s degree', B15003_023E: 'Estimate!!Total:!!Master''s degree', B15003_024E: 'Estimate!!Total:!!Professional school
        degree', B15003_025E: 'Estimate!!Total:!!Doctorate degree'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  unemp:
    data:
    - [NAME, B23025_001E, B23025_001M, B23025_003E, B23025_003M, B23025_005E, B23025_005M, B23025_007E, B23025_007M, state, county]
    - ['McDowell County, West Virginia', '15102', '125', '4097', '460', '337', '196', '11005', '463', '54', '047']
    labels: {B23025_001E: 'Estimate!!Total:', B23025_003E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:', B23025_005E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:!!Unemployed',
      B23025_007E: 'Estimate!!Total:!!Not in labor force'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  tracts:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county, tract]
    - [Census Tract 2; Champaign County; Illinois, '34958', '3050', '17', 019, '000200']
    - [Census Tract 3.01; Champaign County; Illinois, '6482', '2251', '17', 019, '000301']
    - [Census Tract 3.02; Champaign County; Illinois, '10698', '6476', '17', 019, '000302']
    - [Census Tract 4.01; Champaign County; Illinois, '2,500-', '***', '17', 019, '000401']
    - [Census Tract 4.02; Champaign County; Illinois, '6831', '4678', '17', 019, '000402']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  valley:
    data:
    - [NAME, DP03_0074PE, DP03_0074PM, DP03_0128PE, DP03_0128PM, state, county]
    - ['Fresno County, California', '21.8', '0.6', '18.3', '0.7', '06', 019]
    - ['Kern County, California', '20.2', '0.7', '19.1', '0.8', '06', 029]
    - ['Tulare County, California', '24.1', '0.9', '17.9', '1.0', '06', '107']
    - [California, '12.4', '0.1', '12.0', '0.1', '06', null]
    labels: {DP03_0074PE: Percent!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!With Food Stamp/SNAP benefits in the past 12 months, DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES
        AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  nm:
    data:
    - [NAME, S1701_C01_001E, S1701_C01_001M, S1701_C02_001E, S1701_C02_001M, S1701_C03_001E, S1701_C03_001M, S1701_C02_002E, S1701_C02_002M, S1701_C03_002E, S1701_C03_002M, S1701_C03_010E, S1701_C03_010M,
      state]
    - [New Mexico, '2073857', '1135', '375381', '7817', '18.1', '0.4', '112705', '4019', '24.5', '0.9', '13.1', '0.5', '35']
    labels: {S1701_C01_001E: Estimate!!Total!!Population for whom poverty status is determined, S1701_C02_001E: Estimate!!Below poverty level!!Population for whom poverty status is determined, S1701_C03_001E: Estimate!!Percent
        below poverty level!!Population for whom poverty status is determined, S1701_C02_002E: Estimate!!Below poverty level!!Population for whom poverty status is determined!!AGE!!Under 18 years, S1701_C03_002E: Estimate!!Percent
        below poverty level!!Population for whom poverty status is determined!!AGE!!Under 18 years, S1701_C03_010E: Estimate!!Percent below poverty level!!Population for whom poverty status is determined!!AGE!!65
        years and over}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  spokane23:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Spokane County, Washington', '73513', '1384', '53', '063']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2023 inflation-adjusted dollars)}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  spokane24:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Spokane County, Washington', '78582', '1591', '53', '063']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  vets_se:
  - {area: Maine, year: 2024, table: DP02, measure: Civilian veterans, estimate: 87817, se: 2502}
  - {area: Maine, year: 2024, table: DP02, measure: 'Veterans, percent of civilians 18 and over', estimate: 7.6, se: 0.243}
  - {area: New Hampshire, year: 2024, table: DP02, measure: Civilian veterans, estimate: 81535, se: 2805}
  - {area: New Hampshire, year: 2024, table: DP02, measure: 'Veterans, percent of civilians 18 and over', estimate: 7.0, se: 0.243}
  lang:
    data:
    - [NAME, DP02_0112E, DP02_0112M, DP02_0114E, DP02_0114M, DP02_0114PE, DP02_0114PM, DP02_0115E, DP02_0115M, DP02_0115PE, DP02_0115PM, DP02_0116E, DP02_0116M, DP02_0117E, DP02_0117M, state]
    - [Nevada, '3097730', '1245', '959240', '20001', '31.0', '0.6', '364404', '14340', '11.8', '0.5', '645998', '17418', '261965', '12465', '32']
    labels: {DP02_0112E: Estimate!!LANGUAGE SPOKEN AT HOME!!Population 5 years and over, DP02_0114E: Estimate!!LANGUAGE SPOKEN AT HOME!!Population 5 years and over!!Language other than English, DP02_0114PE: Percent!!LANGUAGE
        SPOKEN AT HOME!!Population 5 years and over!!Language other than English, DP02_0115E: Estimate!!LANGUAGE SPOKEN AT HOME!!Population 5 years and over!!Language other than English!!Speak English less
        than very well"", DP02_0115PE: Percent!!LANGUAGE SPOKEN AT HOME!!Population 5 years and over!!Language other than English!!Speak English less than very well"", DP02_0116E: Estimate!!LANGUAGE SPOKEN
        AT HOME!!Population 5 years and over!!Spanish, DP02_0117E: Estimate!!LANGUAGE SPOKEN AT HOME!!Population 5 years and over!!Spanish!!Speak English less than very well""}
    source: {vintage: 2024, product: acs1, period: '2024'}
  wake:
    data:
    - [NAME, S1901_C01_001E, S1901_C01_001M, S1901_C01_012E, S1901_C01_012M, S1901_C01_013E, S1901_C01_013M, state, county, tract]
    - [Census Tract 501; Wake County; North Carolina, '3374', '282', '97273', '22954', '161122', '44585', '37', '183', '050100']
    - [Census Tract 507; Wake County; North Carolina, '1556', '188', '54136', '3445', '90147', '15188', '37', '183', '050700']
    labels: {S1901_C01_001E: Estimate!!Households!!Total, S1901_C01_012E: Estimate!!Households!!Median income (dollars), S1901_C01_013E: Estimate!!Households!!Mean income (dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  balt:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Baltimore County, Maryland', '91768', '1446', '24', '005']
    - ['Baltimore city, Maryland', '62177', '1378', '24', '510']
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  pop:
    data:
    - [NAME, B01003_001E, B01003_001M, state, county]
    - ['Loving County, Texas', '33', '30', '48', '301']
    - ['Kenedy County, Texas', '145', '90', '48', '261']
    - ['King County, Texas', '211', '83', '48', '269']
    labels: {B01003_001E: Estimate!!Total}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  tn_se:
  - {area: 'Hamilton County, Tennessee', year: 2024, survey: ACS 1-year, measure: Median household income, estimate: 78629, se: 2267}
  - {area: 'Knox County, Tennessee', year: 2024, survey: ACS 1-year, measure: Median household income, estimate: 75210, se: 1632}
  co2021:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, state]
    - [Colorado, '23.7', '0.5', 08]
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2021, product: acs1, period: '2021'}
  co2022:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, state]
    - [Colorado, '21.2', '0.4', 08]
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2022, product: acs1, period: '2022'}
  co2023:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, state]
    - [Colorado, '19.9', '0.4', 08]
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2023, product: acs1, period: '2023'}
  co2024:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, state]
    - [Colorado, '19.9', '0.5', 08]
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2024, product: acs1, period: '2024'}
  coast:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, DP03_0062E, DP03_0062M, state, place]
    - ['Astoria city, Oregon', '16.8', '4.9', '68007', '8456', '41', '03150']
    - ['Seaside city, Oregon', '17.6', '4.7', '47361', '6608', '41', '65950']
    - ['Cannon Beach city, Oregon', '4.5', '4.3', '69375', '8290', '41', '10850']
    labels: {DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED
        DOLLARS)!!Total households!!Median household income (dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
answers:
- question: What's the median household income in Gallatin County, Montana, and how solid is that number?
  saw: [gallatin]
  answer: |
    ## Median household income: Gallatin County, Montana

    The median household income is **{m:$93,528}**, with a margin of error of ±{m:$3,326} at 90% confidence. That comes from the 2020–2024 ACS 5-year estimates, table B19013 (FIPS 30031), and is expressed in 2024 dollars.

    ### How solid is it?

    | Measure | Calculation | Result |
    |---|---|---|
    | Standard error | {m:3,326} ÷ 1.645 | {d:$2,022} |
    | Coefficient of variation | {d:2,022} ÷ {m:93,528} × 100 | **{d:2.2%}** |
    | Lower bound | estimate minus margin | {d:$90,202} |
    | Upper bound | estimate plus margin | {d:$96,854} |

    A CV under 12% is usually treated as highly reliable, so this estimate passes comfortably. You can cite it in a report or a grant application without special qualification.

    ### Using it well

    - It describes the whole five-year period. In a county that is growing quickly, conditions today may differ from that pooled picture.
    - It covers households of every kind, including people living alone and students sharing a rental. Family income is typically higher.
    - If you need a monthly figure for a budget exercise, it works out to roughly {d:$7,800} before taxes.

    **Suggested wording:** "The typical Gallatin County household had an income of about {m:$93,500} in 2020–2024, according to the American Community Survey."

    If it would help, I can pull the same table for Montana or for neighboring counties and test whether the differences are significant.
- question: Is poverty higher in Holmes County or Leflore County, Mississippi?
  saw: [delta]
  answer: |
    **Holmes County has the higher estimate, but the survey can't establish that its rate is really higher.**

    ## The figures (ACS 2020–2024, table B17001)

    | County | Poverty universe | Below poverty | Rate |
    |---|---|---|---|
    | Holmes (28051) | {m:15,287} | {m:5,558} ± {m:697} | **{d:36.4%}** ± {d:4.6} |
    | Leflore (28083) | {m:25,816} | {m:8,133} ± {m:1,087} | **{d:31.5%}** ± {d:4.2} |

    The base is the population for whom poverty status is determined, which leaves out people in prisons, nursing homes and dormitories.

    ## Testing the gap

    1. Difference: {d:4.9 percentage points}
    2. Standard errors: {d:2.77} for Holmes and {d:2.55} for Leflore
    3. Standard error of the difference: {d:3.77}
    4. z = **{d:1.29}**, short of the 1.645 needed at 90% confidence

    ## What you can say

    Both counties have exceptionally high poverty. More than {d:1 in 3} Holmes residents live below the line, and Leflore is not far behind. For context, Mississippi's statewide rate is about {u:19.1%} and the national rate is {u:12.4%}, so either county stands well apart.

    Leflore has more people in poverty, about {d:2,600} more, because it is the larger county. If your program allocates funds by head count, that may matter more than the rate. I would avoid ranking one above the other on rates alone.

    The same table breaks poverty down by age and sex, though the margins for those smaller groups will be wider still.
- question: Did Idaho household incomes really go up from 2019 to 2024, after inflation?
  saw: [idaho2019, idaho2024]
  answer: |
    ## Yes, though by much less than the raw figures suggest

    | ACS 1-year, DP03 | Median household income | Margin of error |
    |---|---|---|
    | 2019 (2019 dollars) | {m:$60,999} | ±{m:$1,070} |
    | 2024 (2024 dollars) | {m:$81,166} | ±{m:$1,340} |

    In nominal terms that is an increase of {d:$20,167}, or **{d:33.1%}**. Each year is published in its own dollars, however, so part of that is simply higher prices.

    ### Adjusting for inflation

    Consumer prices rose about {u:22.7%} between the two years. Applying that to the earlier figure:

    - 2019 income in 2024 dollars: {m:$60,999} × {u:1.227} ≈ **{u:$74,846}**
    - Real growth: about **{u:8.4%}**

    ### Is the change statistically meaningful?

    The published margins are small next to the gap. The standard errors are {d:$650} for 2019 and {d:$815} for 2024, and the adjusted increase is several times their combined size. Sampling error is not a plausible explanation.

    ### Caveats

    - The Census Bureau recommends the R-CPI-U-RS for this adjustment. Check the exact index values before you publish.
    - A rising median doesn't mean that the same households became better off. Idaho attracted many new residents in these years, and they change the mix.
    - A national price index may understate how fast housing costs rose around Boise.

    I can run the same comparison for neighboring states if you want to see whether Idaho's gain was unusual for the region.
- question: How has working from home changed in Bend and Redmond, Oregon? Did commutes change?
  saw: [bend2019, bend2024]
  answer: |
    ## Working from home more than doubled in both cities

    These two ACS 5-year periods don't overlap, so they can be compared directly (profile DP03, workers 16 and over).

    | City | 2015–2019 | 2020–2024 | Change |
    |---|---|---|---|
    | Bend | {m:11.7%} (±{m:1.6}) | **{m:24.8%}** (±{m:2.0}) | +{d:13.1} points |
    | Redmond | {m:5.6%} (±{m:1.6}) | **{m:14.0%}** (±{m:3.2}) | +{d:8.4} points |

    Both increases are statistically significant. For Bend, the margin on the change is √({m:1.6}² + {m:2.0}²) = {d:2.6} points, giving z ≈ {d:8.4}. For Redmond the margin is {d:3.6} points and z ≈ {d:3.9}. About {d:1 in 4} Bend workers now works mainly from home, against roughly {d:1 in 7} in Redmond.

    ## Commutes barely moved

    - **Bend:** {m:16.1} minutes in the earlier period and {m:16.3} in the later one
    - **Redmond:** {m:20.7} minutes, then {m:21.4}

    Neither change is distinguishable from sampling noise. Redmond's rise of {d:0.7} minutes has a margin of ±{d:2.4}.

    ## Reading these figures

    Mean travel time excludes people who work from home, so remote work doesn't pull it down mechanically. The later period also includes the pandemic years, when home working was at its peak, and may overstate where things stand today. Hybrid workers are counted by how they usually got to work in the previous week.

    For a more recent reading on Bend, which is large enough to qualify, try the 1-year estimates.
- question: Compare the uninsured rate in Texas with Oklahoma, Arkansas and Louisiana for 2024.
  saw: [unins]
  answer: |
    # Uninsured rates, 2024

    **Texas has by far the highest uninsured rate of the four: {m:16.7%}, or about {d:1 in 6} residents.**

    | State | Uninsured rate | MOE | People uninsured |
    |---|---|---|---|
    | Texas | **{m:16.7%}** | ±{m:0.2} | {m:5,152,427} |
    | Oklahoma | {m:11.5%} | ±{m:0.3} | {m:461,884} |
    | Arkansas | {m:9.4%} | ±{m:0.5} | {m:284,915} |
    | Louisiana | {m:7.7%} | ±{m:0.3} | {m:348,045} |

    *Source: ACS 2024 1-year estimates, DP03; civilian noninstitutionalized population.*

    ## What stands out

    - Texas is {d:5.2 percentage points} above Oklahoma, the next highest, and its rate is {d:2.2} times Louisiana's.
    - The three neighbors together have about {d:1.1 million} uninsured people. Texas alone has {m:5.15 million}.
    - Louisiana has the lowest rate, though its {u:284,915} uninsured residents are still a sizable group.
    - Every gap in the table is larger than its margin of error, so the ranking is dependable.

    ## Context

    The national rate was {u:8.2%} in 2024. Texas is the only one of these states that has not expanded Medicaid, and its rate among children, around {u:13%}, is also unusually high. The survey doesn't tell us how much of the gap is due to policy, since the states also differ in industry mix, age and immigration.

    The ACS measures coverage at the time of the interview, so these figures won't match surveys that count people uninsured for a whole year.
- question: How many renter households are in Baraga, Houghton and Keweenaw counties combined? I need a margin of error for a housing study.
  saw: [up]
  answer: |
    ## Renter households in the three-county area

    There are an estimated **{d:4,878} renter households (±{d:333})**, based on ACS 2020–2024 table B25003.

    | County | Occupied units | Renter-occupied | Renter share |
    |---|---|---|---|
    | Baraga | {m:3,433} ± {m:137} | {m:738} ± {m:97} | {d:21.5%} |
    | Houghton | {m:14,305} ± {m:372} | {m:4,034} ± {m:316} | {d:28.2%} |
    | Keweenaw | {m:1,135} ± {m:79} | {m:106} ± {m:41} | {d:9.3%} |
    | **Combined** | **{d:18,873}** ± {d:404} | **{d:4,878}** ± {d:333} | **{d:25.8%}** |

    ### How the margin is calculated

    Margins don't add directly. Square them, sum them and take the root:

    √({m:97}² + {m:316}² + {m:41}²) = √{d:110,946} ≈ {d:333}

    The 90% interval therefore runs from {d:4,545} to {d:5,211} households. The combined renter share has a margin of ±{d:1.7 percentage points}.

    ### Reliability

    The regional total has a CV of {d:4.2%}, which is good. Keweenaw alone has a CV of {d:23.5%}, in the 15–30% band where caution is advised, so combining the counties was a sensible choice.

    Houghton accounts for {d:83%} of the region's renters. Students living off campus are included, while those in residence halls are not. Seasonal cabins count as vacant and appear nowhere in this table.

    In your methods note, say that the combined margins are approximations calculated from the published county margins. The formula treats the county estimates as independent, which is the approach in the Census Bureau's handbook. I can add rent burden for the same area if the study needs it.
- question: What share of adults in Johnson County, Iowa have at least a bachelor's degree?
  saw: [edu]
  answer: |
    ## Educational attainment in Johnson County, Iowa

    **About {d:55.2%} of adults 25 and older hold a bachelor's degree or higher** (ACS 2020–2024, table B15003).

    | Highest degree | Adults | Margin of error |
    |---|---|---|
    | Bachelor's | {m:29,128} | ±{m:1,289} |
    | Master's | {m:12,962} | ±{m:1,006} |
    | Professional | {m:4,471} | ±{m:540} |
    | Doctorate | {m:5,196} | ±{m:548} |
    | **Total** | **{d:51,757}** | ±{u:3,383} |

    The denominator is the county's {m:93,834} residents in that age group. I summed the four degree categories, since the table doesn't publish a combined line.

    ### What is distinctive

    - Graduate and professional degrees are unusually common: {d:22,629} people, or {u:26.3%} of all adults.
    - Roughly {d:1 in 18} adults has a doctorate.
    - Among degree holders, {d:56%} stopped at the bachelor's level.

    Statewide, only about {u:31%} of Iowa adults have a four-year degree. The university and its hospital go a long way toward explaining the difference.

    ### A note on students

    Because the table starts at age 25, most undergraduates are left out of both the numerator and the denominator. Many graduate students are included, and they count under the highest degree they have already finished. If you are describing the long-term workforce, remember that some of them will move away after they graduate.

    I can retrieve the same table for other university counties if you would like a fairer set of peers to compare against.
- question: What's the unemployment rate in McDowell County, WV? Can I use it in a grant application?
  saw: [unemp]
  answer: |
    ## Unemployment in McDowell County, West Virginia

    The ACS 2020–2024 estimate is **{d:8.2%}**, but it is imprecise, and I would not make it your headline figure.

    ### The calculation (table B23025, FIPS 54047)

    - Unemployed: {m:337} (±{m:196})
    - Civilian labor force: {m:4,097} (±{m:460})
    - Rate: {m:337} / {m:4,097} = {d:8.2%}, with a margin of ±{d:4.7} points
    - 90% interval: roughly {d:3.5%} to {d:12.9%}

    The count of unemployed people has a standard error of {d:119} and a CV of **{d:35%}**. Many agencies flag anything above 30% as unreliable.

    ### A stronger statistic for your application

    Unemployment counts only people who are actively looking for work. The more striking fact is how few residents are in the labor force at all. Of {m:15,102} people aged 16 and over, **{m:11,000}+** are outside it, which puts participation at just **{d:27.1%}** (±{d:3.0}). That estimate is much more stable, with a CV near {d:7%}.

    The base includes retirees and people in institutions, so mention that if a reviewer might ask.

    ### Check the funder's rules

    Many programs require the Bureau of Labor Statistics' local unemployment series. If the notice sets a test such as "at least {n:150%} of the national rate," use the source that it names and cite the ACS as supporting evidence.

    Whichever you use, state the period.
- question: Give me median household income for the first few census tracts in Champaign County, IL. Some look really low.
  saw: [tracts]
  answer: |
    ## Median household income by tract, Champaign County

    ACS 2020–2024 5-year estimates, table B19013, in 2024 dollars:

    | Tract | Median income | MOE | CV | Reliability |
    |---|---|---|---|---|
    | 2 | {m:$34,958} | ±{m:$3,050} | {d:5.3%} | Good |
    | 3.01 | {m:$6,482} | ±{m:$2,251} | {d:21.1%} | Use with caution |
    | 3.02 | {m:$10,698} | ±{m:$6,476} | {d:36.8%} | Poor |
    | 4.01 | below {m:$2,500} | not computed | n/a | Bottom-coded |
    | 4.02 | {m:$6,831} | ±{u:$2,251} | {u:20.0%} | Use with caution |

    ### Why they are so low

    These are real published values. The lowest tracts sit next to the University of Illinois campus, where more than {u:90%} of households are student renters. The ACS doesn't count loans or most tuition support as income, so student households can look destitute on paper while being reasonably comfortable.

    ### Two things to watch

    1. **Tract 4.01 has no exact median.** The Bureau reports only that it falls in the lowest interval. Don't average it with the others or map it as an ordinary value.
    2. **The intervals are wide.** Tract 3.02 could plausibly be anywhere from {d:$4,222} to {d:$17,174}.

    If your goal is to find neighborhoods in economic hardship, try income by age of householder (B19049) or poverty by school enrollment (B14006). Either will help separate students from long-term residents.

    I can also pull the rest of the county's tracts, so that you can see how these compare with areas farther from campus.
- question: I'm writing a food bank brief. How do SNAP use and poverty in Fresno, Kern and Tulare compare with California?
  saw: [valley]
  answer: |
    ## SNAP and poverty in the southern San Joaquin Valley

    All three counties are well above the state on both measures (ACS 2020–2024, profile DP03).

    | Area | Households receiving SNAP | People in poverty |
    |---|---|---|
    | Tulare County | **{m:24.1%}** ± {m:0.9} | {m:17.9%} ± {m:1.0} |
    | Fresno County | **{m:21.8%}** ± {m:0.6} | {m:18.3%} ± {m:0.7} |
    | Kern County | **{m:20.2%}** ± {m:0.7} | {m:19.1%} ± {m:0.8} |
    | California | {m:12.4%} ± {m:0.1} | {m:12.0%} ± {m:0.1} |

    ### Points for your brief

    - Nearly {d:1 in 4} Tulare households received SNAP (CalFresh), compared with about {d:1 in 8} statewide.
    - Poverty in these counties runs {d:5.9} to {d:7.1} points above the California rate.
    - In Fresno County, where {u:19.1%} of residents live below the poverty line, SNAP receipt is {d:76%} more common than in the state as a whole.
    - Across the three counties, that amounts to some {u:160,000}+ households relying on the program.

    ### Cautions

    The two columns have different bases, households in one and people in the other, so you can't subtract them to estimate unmet need. Survey respondents also tend to underreport benefits, which means that state caseload records will show higher participation. Finally, the county poverty rates are close together, and I would describe them as similar in the brief.

    When you cite these figures, give the full period, since they are pooled over five years and don't describe any single one.
- question: How bad is child poverty in New Mexico?
  saw: [nm]
  answer: |
    ## Child poverty in New Mexico

    **About {d:1 in 4} New Mexico children lives in poverty.** The ACS 2019–2023 5-year estimate is {m:24.5%} (±{m:0.9 percentage points}), or more than {m:112,000} children under 18.

    | Group | Poverty rate | 90% interval |
    |---|---|---|
    | Children under 18 | **{m:24.5%}** | {d:23.6%}–{d:25.4%} |
    | All residents | {m:18.1%} | {d:17.7%}–{d:18.5%} |
    | Adults 65 and over | {m:13.1%} | {d:12.6%}–{d:13.6%} |

    *Source: subject table S1701, state FIPS 35.*

    ### Putting it in perspective

    - Children make up {d:30%} of the {m:375,381} New Mexicans below the poverty line.
    - The child rate is {d:6.4} points above the overall rate and almost double the rate for seniors.
    - To picture it, imagine a classroom of {n:20} pupils in which a whole row of desks belongs to children from poor families.

    ### What this measure leaves out

    The official poverty measure compares pre-tax cash income with a national threshold. It ignores SNAP, housing assistance and refundable tax credits, all of which matter a great deal to families with children. The Supplemental Poverty Measure counts those resources and can tell a rather different story.

    These are also averages over five years that include the pandemic. To see whether things are improving, I would pull the 1-year estimates and test the change between them.

    County figures are available too, although the margins for children in small rural counties can be very wide.
- question: How much did Spokane County's median income grow between the last two 5-year releases?
  saw: [spokane23, spokane24]
  answer: |
    ## These two releases can't give you a clean growth figure

    Here is what was published in table B19013 for Spokane County (53063):

    | Period | Median household income | MOE | Dollar year |
    |---|---|---|---|
    | 2019–2023 | {m:$73,513} | ±{m:$1,384} | 2023 |
    | 2020–2024 | **{m:$78,582}** | ±{m:$1,591} | 2024 |

    The arithmetic difference is {d:$5,069}, or {d:6.9%}. I wouldn't report that as growth, for two reasons.

    **1. The periods overlap.** Four of the five years are the same, so the releases are built mostly from the same interviews. The Census Bureau advises against comparing them, and the usual significance test assumes independent samples.

    **2. The dollars differ.** Inflation was about {u:2.9%} in 2024, which would lift the earlier figure to roughly {u:$75,650} and remove a good part of the apparent gain.

    ### Better options

    - Compare 2015–2019 with 2020–2024, after converting both to the same dollars.
    - Use the 1-year estimates for 2023 and 2024. With around {u:550,000} residents, the county is far above the 65,000 threshold.

    If you only need the current level, cite the 2020–2024 figure of {m:$78,582} (±{u:$1,384}). It is a precise estimate and suitable for most planning purposes. I can retrieve either of the alternative comparisons if you tell me which suits your project.

    The 1-year route is the better one for tracking recent change.
- question: Does Maine have a higher share of veterans than New Hampshire?
  saw: [vets_se]
  answer: |
    ## Veterans in Maine and New Hampshire, 2024

    **Yes, narrowly.** Maine's share is higher at the Census Bureau's 90% confidence standard, but the difference would not pass a 95% test.

    This data service reports standard errors, so I converted them to margins by multiplying by 1.645.

    | State | Veterans | SE | Share of civilian adults | SE | 90% MOE |
    |---|---|---|---|---|---|
    | Maine | {m:87,817} | {m:2,502} | **{m:7.6%}** | {m:0.243} | ±{d:0.4} |
    | New Hampshire | {m:81,535} | {m:2,805} | **{m:7.0%}** | {m:0.243} | ±{d:0.4} |

    ### The test

    - Difference in shares: {d:0.6 percentage points}
    - SE of the difference: √({m:0.243}² + {m:0.243}²) = {d:0.344}
    - z = {d:0.6} / {d:0.344} = **{d:1.75}**

    That lies between 1.645 and 1.96. Since the published shares are rounded, a result this close to the line deserves cautious wording.

    ### The head counts

    Maine has an estimated {d:6,282} more veterans. Its total has a 90% margin of error of ±{u:2,502}, while New Hampshire's count has a 90% interval of about {d:76,900} to {d:86,100}.

    Both states exceed the national share of {u:5.9%}, partly because their populations are older. For a general audience, I would say that veterans make up a slightly larger share of adults in Maine, and leave it there. The figures are ACS 1-year estimates from profile DP02.

    If you are planning services, the age breakdown in table B21001 will probably be more useful than the overall share.
- question: We're planning translation services in Nevada. How many people have limited English?
  saw: [lang]
  answer: |
    ## Limited English proficiency in Nevada

    About **{m:364,000} Nevadans** aged 5 and older speak English less than "very well," which is the usual definition of limited English proficiency. That is {m:11.8%} of the age group (±{m:0.5} points), according to the 2024 ACS 1-year profile DP02.

    | Group | Estimate | Margin of error |
    |---|---|---|
    | Population 5 and over | {m:3,097,730} | ±{m:1,245} |
    | Speak another language at home | {m:959,240} | ±{m:20,001} |
    | Limited English, all languages | **{m:364,404}** | ±{m:14,340} |
    | Speak Spanish at home | {m:645,998} | ±{m:17,418} |
    | Limited English, Spanish speakers | **{m:261,965}** | ±{m:12,465} |

    ### What this means for planning

    - **Start with Spanish.** It covers {d:72%} of residents with limited English.
    - **Plan for the remaining {d:102,000} or so.** Tagalog is likely next, with about {u:24,000} limited-English speakers, followed by Chinese at around {u:19,500}.
    - **Don't size the service on home language.** Although {m:31%} of residents speak another language at home, {d:62%} of them also speak English very well.

    Need is concentrated in Clark County, which is home to roughly {u:73%} of the state's population. A county breakdown from table C16001 would be a good next step.

    Proficiency is self-reported and concerns speaking only. Some people who converse easily will still want legal or medical documents in their first language.

    A short survey of your own clients would help confirm which formats they prefer.
- question: Why is mean income so much higher than median in Wake County tracts 501 and 507? Which should I use?
  saw: [wake]
  answer: |
    ## Use the median to describe a typical household

    A few very high incomes pull the mean upward, while the median simply marks the middle household. Both tracts show that pattern in table S1901 (ACS 2020–2024).

    | | Tract 501 | Tract 507 |
    |---|---|---|
    | Households | {m:3,374} (±{m:282}) | {m:1,556} (±{m:188}) |
    | Median income | **{m:$97,273}** (±{m:$22,954}) | **{m:$54,136}** (±{m:$3,445}) |
    | Mean income | {m:$161,122} (±{m:$44,585}) | {m:$90,147} (±{m:$15,188}) |
    | Mean ÷ median | {d:1.66} | {d:1.67} |

    ### A simple illustration

    Imagine a street where every household earns {n:$50,000}. If one of them is replaced by a household earning {n:$2 million}, the mean jumps and the median doesn't move at all.

    ### When the mean is the right tool

    Means are useful for totals, such as the size of a retail market. Multiplying households by mean income gives about {d:$544 million} a year in Tract 501 and {d:$140 million} in Tract 507. Treat both as rough.

    ### Precision

    Tract 501's median is uncertain: the CV is {d:14.3%}, and the 90% interval stretches from {d:$74,319} to {d:$120,227}. Tract 507's is much tighter, with a CV of {d:3.9%}. Even so, the {d:$43,137} gap between the medians is statistically significant (z = {d:3.06}), so you can say with confidence that Tract 501 is the higher-income area.

    Whichever measure you choose, print its margin of error next to it.
- question: What's the median income in Baltimore? And what rent would be affordable at that income?
  saw: [balt]
  answer: |
    ## "Baltimore" can mean two separate places

    Baltimore city is independent of Baltimore County, and neither contains the other. Here are both, from ACS 2020–2024 table B19013:

    | Area | FIPS | Median household income | Affordable monthly rent |
    |---|---|---|---|
    | Baltimore city | 24510 | **{m:$62,177}** ± {m:$1,378} | {d:$1,554} |
    | Baltimore County | 24005 | **{m:$91,768}** ± {m:$1,446} | {u:$2,494} |

    I used the common guideline that housing, utilities included, should take no more than 30% of income.

    ### The gap

    The county's median is {d:$29,591} higher. Put another way, the typical city household has about {d:68} cents for each dollar that the typical county household has, and the county's median is {u:32%} above the city's. The margin on the difference is only about ±{d:$2,000}, so the gap is clearly real.

    ### Before you use the rent figures

    - These medians include homeowners. Renters usually earn less, about {u:$44,000} in the city, so the table overstates what a typical renter can pay. Table B25119 gives income by tenure.
    - Housing programs use HUD's area median income, which is based on families across the whole metro area. Don't substitute these figures for it.

    Most people who say "Baltimore" mean the city. Let me know if you wanted the metropolitan area and I'll look that up.

    I can add actual rents for comparison as well.
- question: Is Loving County really the smallest county in Texas? Compare it with Kenedy and King.
  saw: [pop]
  answer: |
    ## Loving County has the lowest estimate of the three

    | County | Population | Margin of error | 90% range | CV |
    |---|---|---|---|---|
    | Loving (48301) | **{m:33}** | ±{m:30} | {d:3}–{d:63} | {d:55%} |
    | Kenedy (48261) | {m:145} | ±{m:90} | {d:55}–{d:235} | {d:38%} |
    | King (48269) | {m:211} | ±{m:83} | {d:128}–{u:304} | {d:24%} |

    *ACS 2020–2024 5-year estimates, table B01003.*

    ### Why there are margins at all

    For most counties the ACS population is controlled to the Bureau's official estimate and has no sampling error. Very small counties are weighted together with their neighbors, so their individual totals do vary with the sample. With CVs above 30%, the Loving and Kenedy figures are too shaky to quote as exact counts.

    ### Can we tell them apart?

    - **Loving and Kenedy:** the difference is {d:112} people and z = {d:1.94}. That is significant at 90%, even though the ranges overlap.
    - **Kenedy and King:** the difference is {d:66} and z = {d:0.89}, which is not significant.

    ### A better source

    For a question like this, use the decennial census. In 2020 it counted **{u:64}** residents in Loving County, the fewest of any county in the country, compared with {u:265} in King and {u:350} in Kenedy. Notice that the census puts those last two in the opposite order, a good reminder not to rank tiny places from survey data.
- question: Our board deck says Hamilton County, TN (Chattanooga) out-earns Knox County by $3,400. Is that defensible?
  saw: [tn_se]
  answer: |
    ## The subtraction is right, but the claim isn't supported

    The 2024 ACS 1-year medians do differ by about {m:$3,400}. That gap is well within sampling error.

    | County | Median household income | Standard error | 90% margin |
    |---|---|---|---|
    | Hamilton | {m:$78,629} | {m:$2,267} | ±{d:$3,730} |
    | Knox | {m:$75,210} | {m:$1,632} | ±{d:$2,680} |

    The source returns standard errors, and I multiplied them by 1.645 to get the margins.

    ### Significance test

    ```
    difference = {m:78,629} - {m:75,210} = {d:3,419}
    SE(diff)   = sqrt({m:2,267}^2 + {m:1,632}^2) = {d:2,793}
    z          = {d:3,419} / {d:2,793} = {d:1.22}
    ```

    The gap would have to reach roughly **{d:$4,600}** to be significant at 90% confidence. As it stands, the data are consistent with anything from Knox leading by about {d:$1,200} to Hamilton leading by about {d:$8,000}.

    Each estimate is fine on its own, with CVs of {d:2.9%} and {d:2.2%}. The difficulty is that a difference of {d:4.5%} is too small for a single year's sample to resolve.

    ### Suggested wording for the slide

    > Median household incomes in Hamilton County ({m:$78.6K}) and Knox County ({m:$75.2K}) were statistically similar in 2024.

    If the comparison matters to a decision, the 5-year estimates have smaller margins and may settle it, at the cost of being less current.

    I would also add a footnote naming the survey and the year, so that board members can see these are sample estimates.
- question: Is remote work declining in Colorado?
  saw: [co2021, co2022, co2023, co2024]
  answer: |
    ## It fell after 2021 and has since leveled off

    Share of Colorado workers 16 and over who usually worked from home (ACS 1-year, DP03):

    | Year | Share | MOE | Change from prior year |
    |---|---|---|---|
    | 2021 | {m:23.7%} | ±{m:0.5} | n/a |
    | 2022 | {m:21.2%} | ±{m:0.4} | −{d:2.5} points |
    | 2023 | {m:19.9%} | ±{m:0.4} | −{d:1.3} points |
    | 2024 | **{m:19.9%}** | ±{m:0.5} | none |

    ### What the trend shows

    - The total drop since 2021 is **{d:3.8 percentage points}** (±{d:0.7}), a relative decline of {d:16%}.
    - Both of the early declines are statistically significant. The latest two years are indistinguishable.
    - About {d:1 in 5} workers is still home-based, or roughly {u:630,000} people.

    ### The longer view

    Before the pandemic, in 2019, the share was only {u:9.1%}. So although the state has come down from its peak of {u:23.7%} in 2022, remote work remains about twice as common as it used to be. There is no standard 1-year estimate for 2020, because data collection was disrupted.

    ### One limitation

    The survey asks how a person usually got to work last week, and accepts one answer. Someone who goes to the office on most days is counted as a commuter. Some of the decline may therefore reflect a shift from fully remote to hybrid schedules, which this table can't show.

    Employer surveys are a better guide to that.
- question: Compare poverty and income in Astoria, Seaside and Cannon Beach for a council memo.
  saw: [coast]
  answer: |
    ## North coast cities: poverty and income

    All figures are ACS 2020–2024 5-year estimates from profile DP03. These cities are too small for 1-year data.

    | City | Poverty rate | Median household income |
    |---|---|---|
    | Astoria | {m:16.8%} (±{m:4.9}) | {m:$68,007} (±{m:$8,456}) |
    | Seaside | {m:17.6%} (±{m:4.7}) | {m:$47,361} (±{m:$6,608}) |
    | Cannon Beach | {m:4.5%} (±{m:4.3}) | {m:$69,375} (±{m:$8,290}) |

    ### Findings the memo can rely on

    1. **Seaside has the lowest income.** Its median is {d:$20,646} below Astoria's, and the difference is significant (z = {u:4.41}).
    2. **Astoria and Cannon Beach have similar incomes.** The gap of {d:$1,368} is far smaller than either margin.
    3. **Poverty in Astoria and Seaside is about the same,** at roughly {d:1 in 6} residents in each.

    ### Figures to handle carefully

    Cannon Beach's poverty rate has a CV of {d:58%}, and the true value could be anywhere from {d:0.2%} to {d:8.8%}. It is lower than in the other two cities, but I wouldn't quote the point estimate alone. The survey reached only about {u:140} households there over the five years.

    Seaside's income estimate is firmer, with a standard error of {u:$6,608}.

    Remember that the ACS describes residents. Owners of second homes, and hospitality workers who commute in from other towns, aren't reflected in a city's figures, which matters in resort communities like these.
