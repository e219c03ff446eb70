# Tuning set, model-written and model-labelled.
# Figures are from the U.S. Census Bureau's American Community Survey; those labelled u are
# unsupported on purpose. Standard errors in ed_records are the published margins / 1.645.
results:
  wi:
    data:
    - - NAME
      - B19013_001E
      - B19013_001M
      - state
      - county
    - - Dane County, Wisconsin
      - '89975'
      - '1284'
      - '55'
      - '025'
    - - Brown County, Wisconsin
      - '79649'
      - '1435'
      - '55'
      - '009'
    - - Rock County, Wisconsin
      - '75673'
      - '2128'
      - '55'
      - '105'
    labels:
      B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)
    source:
      vintage: 2024
      product: acs5
      period: 2020-2024
  nv:
    data:
    - - NAME
      - B19013_001E
      - B19013_001M
      - state
      - county
    - - Esmeralda County, Nevada
      - '41715'
      - '32479'
      - '32'
      - '009'
    - - Eureka County, Nevada
      - '70473'
      - '13010'
      - '32'
      - '011'
    labels:
      B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)
    source:
      vintage: 2024
      product: acs5
      period: 2020-2024
  k1:
    data:
    - - NAME
      - B19013_001E
      - B19013_001M
      - state
      - county
    - - Knox County, Tennessee
      - '75210'
      - '2684'
      - '47'
      - '093'
    labels:
      B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)
    source:
      vintage: 2024
      product: acs1
      period: '2024'
  k5:
    data:
    - - NAME
      - B19013_001E
      - B19013_001M
      - state
      - county
    - - Knox County, Tennessee
      - '74222'
      - '1390'
      - '47'
      - '093'
    labels:
      B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)
    source:
      vintage: 2024
      product: acs5
      period: 2020-2024
  pov:
    data:
    - - NAME
      - B17001_001E
      - B17001_001M
      - B17001_002E
      - B17001_002M
      - state
      - county
    - - McKinley County, New Mexico
      - '69749'
      - '105'
      - '23187'
      - '1579'
      - '35'
      - '031'
    - - Cibola County, New Mexico
      - '25230'
      - '187'
      - '7165'
      - '1135'
      - '35'
      - '006'
    labels:
      B17001_001E: 'Estimate!!Total:'
      B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'
    source:
      vintage: 2024
      product: acs5
      period: 2020-2024
  ten:
    data:
    - - NAME
      - B25003_001E
      - B25003_001M
      - B25003_003E
      - B25003_003M
      - state
      - county
    - - Tompkins County, New York
      - '43263'
      - '611'
      - '19841'
      - '806'
      - '36'
      - '109'
    - - Cortland County, New York
      - '18999'
      - '384'
      - '6402'
      - '513'
      - '36'
      - '023'
    labels:
      B25003_001E: 'Estimate!!Total:'
      B25003_003E: Estimate!!Total:!!Renter occupied
    source:
      vintage: 2024
      product: acs5
      period: 2020-2024
  lab:
    data:
    - - NAME
      - B23025_003E
      - B23025_003M
      - B23025_005E
      - B23025_005M
      - state
      - county
    - - Genesee County, Michigan
      - '189612'
      - '2118'
      - '15301'
      - '1196'
      - '26'
      - '049'
    - - Saginaw County, Michigan
      - '87598'
      - '1163'
      - '5608'
      - '654'
      - '26'
      - '145'
    labels:
      B23025_003E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:'
      B23025_005E: Estimate!!Total:!!In labor force:!!Civilian labor force:!!Unemployed
    source:
      vintage: 2024
      product: acs5
      period: 2020-2024
  h19:
    data:
    - - NAME
      - DP03_0099PE
      - DP03_0099PM
      - state
    - - Missouri
      - '10.0'
      - '0.3'
      - '29'
    - - Kansas
      - '9.2'
      - '0.4'
      - '20'
    labels:
      DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized population!!No health insurance coverage
    source:
      vintage: 2019
      product: acs1
      period: '2019'
  h24:
    data:
    - - NAME
      - DP03_0099PE
      - DP03_0099PM
      - state
    - - Missouri
      - '7.7'
      - '0.3'
      - '29'
    - - Kansas
      - '8.5'
      - '0.4'
      - '20'
    labels:
      DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian noninstitutionalized population!!No health insurance coverage
    source:
      vintage: 2024
      product: acs1
      period: '2024'
  ca:
    data:
    - - NAME
      - DP03_0025E
      - DP03_0025M
      - DP03_0024PE
      - DP03_0024PM
      - state
      - county
    - - Contra Costa County, California
      - '35.3'
      - '0.4'
      - '21.3'
      - '0.5'
      - '06'
      - '013'
    - - Fresno County, California
      - '23.5'
      - '0.3'
      - '10.1'
      - '0.5'
      - '06'
      - '019'
    - - Humboldt County, California
      - '19.0'
      - '0.9'
      - '13.0'
      - '1.1'
      - '06'
      - '023'
    labels:
      DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over!!Mean travel time to work (minutes)
      DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home
    source:
      vintage: 2024
      product: acs5
      period: 2020-2024
  o19:
    data:
    - - NAME
      - DP03_0062E
      - DP03_0062M
      - DP03_0128PE
      - DP03_0128PM
      - state
      - place
    - - Medford city, Oregon
      - '50116'
      - '1828'
      - '17.3'
      - '1.6'
      - '41'
      - '47000'
    - - Ashland city, Oregon
      - '56315'
      - '4691'
      - '18.4'
      - '2.7'
      - '41'
      - '03050'
    labels:
      DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars)
      DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people
    source:
      vintage: 2019
      product: acs5
      period: 2015-2019
  o24:
    data:
    - - NAME
      - DP03_0062E
      - DP03_0062M
      - DP03_0128PE
      - DP03_0128PM
      - state
      - place
    - - Medford city, Oregon
      - '73230'
      - '3573'
      - '13.2'
      - '1.4'
      - '41'
      - '47000'
    - - Ashland city, Oregon
      - '68028'
      - '7379'
      - '15.2'
      - '2.5'
      - '41'
      - '03050'
    labels:
      DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars)
      DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people
    source:
      vintage: 2024
      product: acs5
      period: 2020-2024
  ed:
    data:
    - - NAME
      - DP02_0068PE
      - DP02_0068PM
      - state
    - - Vermont
      - '45.1'
      - '1.4'
      - '50'
    - - Maine
      - '37.1'
      - '0.8'
      - '23'
    - - New Hampshire
      - '41.5'
      - '0.8'
      - '33'
    labels:
      DP02_0068PE: Percent!!EDUCATIONAL ATTAINMENT!!Population 25 years and over!!Bachelor's degree or higher
    source:
      vintage: 2024
      product: acs1
      period: '2024'
  ed_records:
  - area: Vermont
    year: 2024
    measure: Percent of adults 25 and over with a bachelor's degree or higher
    estimate: 45.1
    se: 0.85
  - area: Maine
    year: 2024
    measure: Percent of adults 25 and over with a bachelor's degree or higher
    estimate: 37.1
    se: 0.49
  - area: New Hampshire
    year: 2024
    measure: Percent of adults 25 and over with a bachelor's degree or higher
    estimate: 41.5
    se: 0.49
  knox_text: 'Knox County, Tennessee. ACS 1-year, 2024, table B19013. Median household income: $75,210 (margin of error +/- $2,684).'
  err:
    error: 'No ACS 1-year data for this geography: population below 65,000.'
answers:
- question: What is median household income in Dane County, Wisconsin?
  saw:
  - wi
  answer: |
    ## Dane County household income

    The 2020–2024 ACS puts the median at **{m:$89,975}**, give or take {m:$1,284} at 90% confidence.

    - **Plausible range:** {d:$88,691} to {d:$91,259}
    - **Standard error:** {m:1,284} / 1.645 ≈ {d:$781}
    - **Coefficient of variation:** {d:0.9%}, far inside the usual 15% cut-off

    For a general audience, "about {m:$90,000}" is a fair summary. That is comfortably above the Wisconsin median of roughly {u:$77,500} and the national median of {u:$80,734}. Bear in mind that this describes the whole five-year period, expressed in 2024 dollars, and should not be cited as a single-year reading.
- question: Rank Dane, Brown and Rock counties by income. Is the order real?
  saw:
  - wi
  answer: |
    Yes, the order survives sampling error.

    | Rank | County | Median income | MOE (90%) | CV |
    |---|---|---|---|---|
    | 1 | Dane | {m:$89,975} | ±{m:$1,284} | {d:0.9%} |
    | 2 | Brown | {m:$79,649} | ±{m:$1,435} | {d:1.1%} |
    | 3 | Rock | {m:$75,673} | ±{m:$2,128} | {d:1.7%} |

    Dane leads Brown by {d:$10,326} (z = {d:8.8}). The closer call is Brown against Rock, where the gap of {d:$3,976} carries a margin of {d:$2,567} and gives z = {d:2.55}. Both exceed 1.645. From top to bottom, Dane's median is about {d:19%} higher than Rock's. All figures are 2020–2024 estimates.
- question: Is Brown County richer than Rock County? Show the test.
  saw:
  - wi
  answer: |
    **Brown County's median is significantly higher.** Here is the test, using 2020–2024 data.

    1. Brown: {m:$79,649} ± {m:$1,435}, so SE = {d:872}
    2. Rock: {m:$75,673} ± {m:$2,128}, so SE = {d:1,294}
    3. Difference: {m:79,649} − {m:75,673} = {d:3,976}
    4. SE of the difference: √({d:872}² + {d:1,294}²) ≈ {u:1,840}
    5. z = {d:3,976} / {u:1,840} = {u:2.16}

    Since that is above 1.645, sampling noise is an unlikely explanation. The practical gap is modest, though: around {d:$331} a month before taxes, and it says nothing about differences in living costs between Green Bay and Janesville.
- question: Our program caps eligibility at 80% of the county median. What would that be in Rock County, WI?
  saw:
  - wi
  answer: |
    Starting from Rock County's 2020–2024 median household income of {m:$75,673}, a cap at {m:80%} works out to **{d:$60,538}** a year, or about {d:$5,045} a month.

    The median itself has a margin of error of {m:$1,435}, so the cap could reasonably sit {u:$1,148} higher or lower.

    One caution: if your funder means HUD's area median income, this is the wrong base. HUD uses family income and adjusts for household size; its four-person low-income limit for Janesville is around {u:$71,350}. Confirm which definition the grant agreement uses before you publish a threshold.
- question: Can I cite the median income for Esmeralda County, Nevada?
  saw:
  - nv
  answer: |
    I would avoid citing it as a point value. The 2020–2024 estimate is {m:$41,715}, but the margin of error is **{m:$32,479}**, or {d:78%} of the estimate.

    ### What that means
    - The 90% interval stretches from {d:$9,236} all the way to {d:$74,194}.
    - The standard error is about {d:$19,700}.
    - The CV is {d:47%}; anything over 30% is generally treated as unreliable.

    ### What to do
    Report the interval, or use a larger area. There is no 1-year alternative, because those are only published for places with 65,000 or more residents.
- question: Compare incomes in Eureka and Esmeralda counties.
  saw:
  - nv
  answer: |
    Eureka looks much better off, but the survey cannot confirm it.

    | | Eureka | Esmeralda |
    |---|---|---|
    | Median household income | {m:$70,473} | {m:$41,715} |
    | Margin of error | ±{m:$13,010} | ±{m:$32,479} |
    | Standard error | {d:$7,909} | {d:$19,744} |
    | Population | {u:1,855} | {u:729} |

    The {d:$28,758} gap is smaller than its own margin of roughly {d:$35,000}, giving z = {d:1.35}. That falls short of 1.645. With only about {u:60} households interviewed in Esmeralda over the five years, very large differences can arise by chance, so I would describe the two as not statistically distinguishable.
- question: Give me the 2024 one-year income for Eureka County, NV.
  saw:
  - err
  - nv
  answer: |
    There isn't one. The Census Bureau releases 1-year estimates only for areas of at least 65,000 people, and the supplemental tables stop at 20,000. Eureka County qualifies for neither.

    The best substitute is the **2020–2024 5-year** median of {m:$70,473}. Its standard error is {u:$13,010}, which implies a CV of {u:18.5%}, so treat it as moderately reliable. Gold mining employs some {u:40%} of local workers, and swings in that industry will be smoothed over in a five-year figure. Please label it with the full period in anything you publish.
- question: Should I use the 1-year or 5-year income figure for Knox County, TN?
  saw:
  - k1
  - k5
  answer: |
    Either is defensible, since Knox County clears the 65,000 threshold.

    | Product | Estimate | MOE | 90% interval | CV |
    |---|---|---|---|---|
    | 2024 1-year | {m:$75,210} | ±{m:$2,684} | {d:$72,526}–{d:$77,894} | {d:2.2%} |
    | 2020–2024 5-year | {m:$74,222} | ±{m:$1,390} | {d:$72,832}–{d:$75,612} | {d:1.1%} |

    **Choose the 1-year** if you care about current conditions. **Choose the 5-year** if you will compare with tracts or small counties; its margin is only {d:52%} as large.

    Do not read the {d:$988} difference as growth. The 2024 respondents are part of both samples, so the estimates are not independent.
- question: What's the latest household income for Knox County, Tennessee?
  saw:
  - k1
  - k5
  answer: |
    The most current reading is the 2024 1-year estimate of **{u:$74,222}** (±{m:$2,684}). For the longer 2020–2024 period, the margin of error narrows to {m:$1,390}, because five years of responses are pooled.

    Some context may help:

    - The county's 2019 median was {u:$60,283}, before adjusting for inflation.
    - Tennessee as a whole is near {u:$72,000}.
    - All ACS margins are published at the 90% confidence level.

    A median marks the middle household, so it is not pulled upward by a handful of very high earners in the way an average would be.
- question: My journal wants 95% intervals. Convert the Knox County figure.
  saw:
  - knox_text
  answer: |
    ACS margins are published at 90% confidence, so you need to rescale through the standard error.

    ```
    SE        = {m:2,684} / 1.645 = {d:1,631.6}
    MOE (95%) = 1.96 × {d:1,631.6} = {d:3,198}
    ```

    Applied to the 2024 median of {m:$75,210}, that gives a 95% interval of **{d:$72,012} to {d:$78,408}**. The interval is about {d:19%} wider than the published one.

    The same recipe works elsewhere in your paper: a hypothetical margin of {n:$1,000} would become {n:$1,191}. Add a methods note saying you converted the margins, so that readers checking table B19013 are not puzzled.
- question: What is the poverty rate in McKinley County, New Mexico?
  saw:
  - pov
  answer: |
    About **{d:1 in 3}** residents of McKinley County lived below the poverty line in 2020–2024.

    The ACS counts {m:23,187} people in poverty (±{m:1,579}) out of {m:69,749} whose status could be determined, a rate of {d:33.2%}. Using the Bureau's formula for a proportion, the margin is {d:2.3 percentage points}, so the true rate probably lies between {d:31.0%} and {d:35.5%}.

    That is far above New Mexico's {u:18.1%}. Children fare worse still, at roughly {u:42%}. Note that the denominator leaves out people in prisons, nursing homes and dormitories, so it is a little below the total population.
- question: Is poverty worse in McKinley than in Cibola?
  saw:
  - pov
  answer: |
    ## McKinley and Cibola, 2020–2024

    | County | Below poverty | Universe | Rate | Rate MOE |
    |---|---|---|---|---|
    | McKinley | {m:23,187} | {m:69,749} | {d:33.2%} | ±{d:2.3} |
    | Cibola | {m:7,165} | {m:25,230} | {d:28.4%} | ±{d:4.5} |

    McKinley's rate is {d:4.8 percentage points} higher, but the margin on that difference is {d:5.0} points. The test statistic, {d:1.58}, just misses the 1.645 needed at 90% confidence.

    So the *rates* are not clearly different. The *counts* certainly are: McKinley has {d:3.2} times as many people in poverty, which matters if you are allocating caseworkers.
- question: Combine McKinley and Cibola into a single service area for a grant application.
  saw:
  - pov
  answer: |
    **Combined service area (2020–2024 ACS, table B17001)**

    - People in poverty: {m:23,187} + {m:7,165} = **{d:30,352}**
    - Margin of error: √({m:1,579}² + {m:1,135}²) = {d:1,945}
    - Poverty universe: {d:94,979}
    - Poverty rate: **{u:30.8%}**

    Suggested wording:

    > More than {d:30,000} people in our two-county area live in poverty, and the local rate is well above the national figure of {u:12.5%}.

    McKinley accounts for {d:76%} of those people. Reviewers sometimes ask about precision, and the combined count holds up well, with a CV of {d:3.9%}. Cite the full period rather than the final year alone.
- question: How reliable is the Cibola County poverty count?
  saw:
  - pov
  answer: |
    It is reliable enough for planning, though not for fine distinctions. The 2020–2024 count is {m:7,165} people, with a margin of error of {m:1,135}.

    Dividing that margin by 1.645 gives a standard error of {d:690}, and a coefficient of variation of {u:15.8%}. At 90% confidence the count could be as low as {d:6,030} or as high as {u:8,800}.

    If you are budgeting per person, plan around the range. Suppose a service costs {n:$50} a head: every additional {n:1,000} eligible people would add {n:$50,000} to the bill, which is a meaningful swing for a small agency.
- question: What share of Tompkins County households rent?
  saw:
  - ten
  answer: |
    Renters make up **{d:45.9%}** of occupied homes in Tompkins County, New York: {m:19,841} of {m:43,263} households in 2020–2024.

    Because renters are a subset of all households, the margin comes from the proportion formula:

    MOE = √({m:806}² − {d:0.4586}² × {m:611}²) / {m:43,263} ≈ {d:1.7 percentage points}

    The remaining {d:23,422} households, or {d:54.1%}, own their homes. Students living off campus are counted in these households, while those in residence halls are not, which is worth remembering in a college town such as Ithaca. The estimate is precise enough to quote as it stands.
- question: Compare renting in Tompkins and Cortland counties.
  saw:
  - ten
  answer: |
    ### Renting is much more common in Tompkins

    - **Tompkins:** {m:19,841} renter households (±{m:806}), or {d:45.9%} of the total
    - **Cortland:** {m:6,402} renter households (±{m:513}), or {d:33.7%} of the total

    The shares differ by {d:12.2} points, against a margin of {d:3.1} points, so the result is clearly significant.

    The universities are the likely reason. Cornell alone enrolls around {u:26,000} students, and demand shows up in prices: median gross rent is {u:$1,489} in Tompkins against {u:$935} in Cortland. These are 2020–2024 period estimates, so they include the pandemic semesters when many students were away.
- question: How many households are there in Cortland County, NY, and how many own?
  saw:
  - ten
  answer: |
    Cortland County has about {m:19,000} households; the exact 2020–2024 estimate is {m:18,999} with a margin of ±{u:611}.

    | Tenure | Households | Share |
    |---|---|---|
    | Renter-occupied | {m:6,402} | {d:33.7%} |
    | Owner-occupied | {d:12,597} | {d:66.3%} |

    I obtained the owner count by subtraction, since the query returned only the total and the renter line. In round terms, {d:2 in 3} households own. The table covers occupied units only, and so omits the county's {u:2,150} vacant and seasonal homes. If you need a margin for the owner count, pull that line directly from B25003.
- question: What's the unemployment rate in Genesee County, Michigan?
  saw:
  - lab
  answer: |
    The ACS unemployment rate for Genesee County was **{d:8.1%}** (±{d:0.6} points) over 2020–2024. That reflects {m:15,301} unemployed people in a civilian labor force of {m:189,612}.

    You will see a lower number in the news. The Bureau of Labor Statistics put the county at about {u:5.6%} for 2024, and the two sources differ for good reasons:

    1. The ACS period includes the 2020 shutdowns, when local unemployment briefly topped {u:28%}.
    2. The questions and reference weeks are not the same.
    3. BLS county figures are modeled.

    Use BLS for current conditions and the ACS for demographic detail.
- question: Test whether Genesee's unemployment is higher than Saginaw's.
  saw:
  - lab
  answer: |
    **It is higher, at the 90% confidence level.**

    | 2020–2024 | Genesee | Saginaw |
    |---|---|---|
    | Civilian labor force | {m:189,612} ± {m:2,118} | {m:87,598} ± {m:1,163} |
    | Unemployed | {m:15,301} ± {m:1,196} | {m:5,608} ± {m:654} |
    | Rate | {d:8.07%} | {d:6.40%} |
    | SE of rate | {d:0.38} | {d:0.45} |

    z = ({d:8.07} − {d:6.40}) / √({d:0.38}² + {d:0.45}²) ≈ {d:2.8}

    That clears 1.645 and also the stricter 1.96. The gap of roughly {d:1.7 percentage points} is an average across five unusual years, so it does not tell you how the counties compare this month.
- question: Summarize Saginaw County's labor market for a board memo.
  saw:
  - lab
  answer: |
    ## Saginaw County labor market, 2020–2024

    The county's civilian labor force averaged about {m:87,600} people. Of these, {d:81,990} were employed and {m:5,608} were looking for work, for an unemployment rate of {u:8.1%}.

    **Points for the board**

    - The unemployed count is uncertain by {m:654} in either direction.
    - Labor force participation stands at {u:56.9%}.
    - Manufacturing supplies nearly {u:1 in 6} jobs.
    - Neighboring Genesee County's labor force is {d:2.2} times as large.

    These are survey averages over five years and should be presented as background rather than as a current indicator.
- question: Did Missouri's uninsured rate fall between 2019 and 2024?
  saw:
  - h19
  - h24
  answer: |
    Yes. Missouri's uninsured rate dropped from {m:10.0%} in 2019 to **{m:7.7%}** in 2024, and each estimate has a margin of {m:0.3} points.

    The decline of {d:2.3 percentage points} is well outside its own margin of about {d:0.4} points (z ≈ {d:8.9}). In relative terms, the rate fell by {d:23%}.

    The timing fits the state's Medicaid expansion, which began enrolling adults in late 2021 and has since covered some {u:340,000} people. The ACS alone cannot establish that as the cause, however, since marketplace subsidies grew over the same years and the national rate also fell, to {u:8.2%}.
- question: Compare the change in uninsured rates in Kansas and Missouri.
  saw:
  - h19
  - h24
  answer: |
    The two states traded places.

    | State | 2019 | 2024 | Change |
    |---|---|---|---|
    | Missouri | {m:10.0%} (±{m:0.3}) | {m:7.7%} (±{m:0.3}) | −{d:2.3} pts |
    | Kansas | {m:9.2%} (±{m:0.4}) | {m:8.5%} (±{m:0.4}) | −{d:0.7} pts |

    Both declines are significant at 90% confidence, though the Kansas one is closer to the line (z = {d:2.04}). Missouri improved by {d:1.6} points more than Kansas did, with a margin of roughly {d:0.7} on that difference of differences.

    These are 1-year estimates from independent samples, covering the civilian noninstitutionalized population, so the standard test applies directly.
- question: How many Kansans lack health insurance?
  saw:
  - h19
  - h24
  answer: |
    In 2024, **{m:8.5%}** of Kansas's civilian noninstitutionalized population had no coverage, with a 90% interval of {d:8.1%} to {d:8.9%}. With a population near {u:2.9 million}, that translates to approximately {u:246,500} people.

    The rate has eased since 2019, when it stood at {u:10.0%}. Next door, Missouri is now at {m:7.7%}, which is {d:0.8} points lower than Kansas.

    Keep in mind that the ACS asks about coverage on the day of the interview. Anyone who was uninsured for part of the year but had a plan when surveyed is counted as insured, so the number with a gap is larger.
- question: Give me the trend in Missouri's uninsured rate since 2021.
  saw:
  - h24
  answer: |
    Missouri's rate has moved down steadily, with a small rebound in the latest year.

    | Year | Uninsured | Margin |
    |---|---|---|
    | 2021 | {u:9.4%} | ±{u:0.2} |
    | 2022 | {u:8.6%} | ±{u:0.2} |
    | 2024 | {m:7.7%} | ±{m:0.3} |

    That amounts to a fall of {u:1.7 percentage points} since 2021. The 2024 estimate is precise, with a CV of {d:2.4%}.

    If you extend the series backward, skip 2020. Data collection was disrupted that year and the Bureau issued only experimental estimates, which it advises against comparing with the standard releases.
- question: How do commutes compare in Contra Costa, Fresno and Humboldt counties?
  saw:
  - ca
  answer: |
    Contra Costa's commuters have by far the longest trips, according to the 2020–2024 ACS.

    - **Contra Costa:** {m:35.3} minutes (±{m:0.4})
    - **Fresno:** {m:23.5} minutes (±{m:0.3})
    - **Humboldt:** {m:19.0} minutes (±{m:0.9})

    Every pairwise difference is statistically significant. Even the smallest, the {d:4.5} minutes separating Fresno from Humboldt, yields a z of {d:7.8}. Contra Costa's average is {d:16.3} minutes longer than Humboldt's each way, or {d:32.6} minutes on a round trip.

    These means exclude people who work from home, so they describe only those who actually travel to a workplace, by any mode.
- question: How common is remote work in Humboldt County?
  saw:
  - ca
  answer: |
    Some **{m:13.0%}** of Humboldt County workers usually worked from home in 2020–2024, with a margin of ±{u:0.9} points. That places the county between Fresno, at {m:10.1%}, and Contra Costa, at {m:21.3%}.

    Humboldt's lead over Fresno is {d:2.9 percentage points} and is statistically significant. Before the pandemic the local share was just {u:7.4%}, so the practice has grown considerably.

    The question records how someone got to work on most days of the previous week. A hybrid employee who goes to the office on most days is therefore counted as a commuter, and the figure understates occasional remote work.
- question: Write a short paragraph on Contra Costa commuting for a transit plan.
  saw:
  - ca
  answer: |
    > Contra Costa County residents who travel to work spend an average of {m:35.3} minutes getting there, about {d:50%} longer than their counterparts in Fresno County. Statewide, the average is {u:29.0} minutes. More than {d:1 in 5} workers ({m:21.3%}) are based at home, while {u:6.8%} take public transportation.

    *Source: 2020–2024 ACS 5-year estimates, table DP03.*

    For a technical footnote, the 90% interval on travel time runs from {d:34.9} to {d:35.7} minutes, and the work-from-home share has a standard error of {u:0.5} points. Because the period begins in 2020, it probably overstates how many people stay home today.
- question: Has poverty gone down in Medford, Oregon?
  saw:
  - o19
  - o24
  answer: |
    Yes. Comparing two periods that do not overlap:

    - 2015–2019: {m:17.3%} ± {m:1.6}
    - 2020–2024: {m:13.2%} ± {m:1.4}

    The drop is **{d:4.1 percentage points}**. Its margin is √({m:1.6}² + {m:1.4}²) = {d:2.1}, so the true decline is probably somewhere from {d:2.0} to {d:6.2} points, and z = {d:3.17}.

    Nearby Ashland also appears to have improved, from {m:18.4%} to {m:15.2%}, but its smaller sample leaves that change short of significance (z = {d:1.43}). Poverty thresholds are updated for inflation each year, so these rates need no further price adjustment before you compare them.
- question: How much has household income grown in Medford?
  saw:
  - o19
  - o24
  answer: |
    Medford's median household income rose from {m:$50,116} in 2015–2019 to {m:$73,230} in 2020–2024, a nominal gain of {d:$23,114}, or {d:46%}.

    ### Adjusting for inflation

    Each figure is in the dollars of its final year. Consumer prices rose about {u:23%} between 2019 and 2024, which makes the earlier median worth {u:$61,640} in 2024 dollars. Real growth is therefore closer to **{u:18.8%}**.

    The margins, ±{m:$1,828} for the earlier period and ±{m:$3,573} for the later one, are small next to the change, so the improvement is very unlikely to be an artifact of sampling.
- question: Has Medford overtaken Ashland in income?
  saw:
  - o19
  - o24
  answer: |
    Possibly, but the data do not establish it.

    | Period | Medford | Ashland | Gap | z |
    |---|---|---|---|---|
    | 2015–2019 | {m:$50,116} ±{m:$1,828} | {m:$56,315} ±{m:$4,691} | −{d:$6,199} | −{d:2.03} |
    | 2020–2024 | {m:$73,230} ±{m:$3,573} | {m:$68,028} ±{m:$7,379} | +{d:$5,202} | {d:1.04} |

    Ashland was significantly ahead in the earlier period. In the later one Medford's estimate is higher, yet the gap would have to exceed about {d:$8,200} to pass a test at 90% confidence. The safe statement is that Ashland's former lead is no longer detectable, and that the cities are now statistically tied.
- question: Give me a quick economic profile of Ashland, Oregon.
  saw:
  - o19
  - o24
  answer: |
    # Ashland at a glance (2020–2024)

    **Income.** The median household takes in {m:$68,028}. The margin is wide, at {m:$7,379}, for a range of {d:$60,649} to {d:$75,407}.

    **Poverty.** The rate is {u:18.4%}, with a margin of {m:2.5} points. Off-campus university students tend to push this up.

    **Age.** Residents are older than is typical in Oregon, with a median age of {u:48.6}.

    **Reliability.** The income estimate has a CV of {d:6.6%}, which is acceptable for most uses. As the city is below the 65,000 threshold, no standard 1-year figures are available for it.
- question: Which northern New England state has the most college graduates, proportionally?
  saw:
  - ed
  answer: |
    **Vermont.** In 2024, {m:45.1%} (±{m:1.4}) of its adults aged 25 and over held at least a bachelor's degree. New Hampshire follows at {m:41.5%} (±{m:0.8}), then Maine at {m:37.1%} (±{m:0.8}).

    The ranking is statistically sound:

    - Vermont over New Hampshire: {d:3.6} points, z = {d:3.67}
    - New Hampshire over Maine: {d:4.4} points, z = {u:4.85}

    All three trail Massachusetts, which leads the states at {u:47.3%}. Remember that attainment is recorded where people live now, so these rates reflect migration as much as the output of each state's own schools and colleges.
- question: I have standard errors for the degree rates. Turn them into margins and intervals.
  saw:
  - ed_records
  answer: |
    Multiply each standard error by 1.645 to get the 90% margin, then add it to and subtract it from the estimate.

    | State (2024) | Estimate | SE | MOE | Lower | Upper |
    |---|---|---|---|---|---|
    | Vermont | {m:45.1%} | {m:0.85} | {d:1.4} | {d:43.7%} | {d:46.5%} |
    | New Hampshire | {m:41.5%} | {m:0.49} | {d:0.8} | {d:40.7%} | {d:42.3%} |
    | Maine | {m:37.1%} | {m:0.49} | {d:0.8} | {d:36.3%} | {d:37.9%} |

    None of the intervals overlap, so the states differ significantly. The converse would not hold: overlapping intervals can still conceal a significant difference, which is why a z test is preferable.
- question: How far behind Vermont is Maine on bachelor's degrees?
  saw:
  - ed_records
  answer: |
    Maine trails by **{d:8.0 percentage points}**: {m:37.1%} of its adults had a bachelor's degree or more in 2024, compared with {m:45.1%} in Vermont.

    Vermont's margin of error is ±{u:0.85} points at 90% confidence, and Maine's standard error is {m:0.49}. The standard error of the gap comes to {d:0.98}, making it highly significant.

    To draw level, Maine would need roughly {u:85,000} more graduates. It has been gaining about {u:0.7} points a year over the past decade, but Vermont has been rising too, so the distance between them is unlikely to close soon without substantial in-migration.
- question: What was median household income in Teton County, Idaho in 2024?
  saw:
  - err
  answer: |
    The 1-year query returned nothing, because Teton County, with about {u:12,500} residents, is well under the 65,000 needed for single-year ACS estimates.

    The 5-year series does cover it. The county's median there is in the region of **{u:$90,700}**, with a margin of error near {u:$9,000}, though you should confirm this in table B19013 before using it.

    When you do, check the coefficient of variation. As an illustration, an estimate of {n:$60,000} with a margin of {n:$6,000} has a CV of about {n:6%}, which would be fine. Values above 30% call for real caution.
- question: A reporter says Dane County's median is $95,000. Is that right?
  saw:
  - wi
  answer: |
    That is higher than the 5-year ACS supports. The 2020–2024 median for Dane County is {m:$89,975}, so the reporter's {m:$95,000} is {d:$5,025} above it and well beyond the upper bound of {d:$91,259}.

    There are a few innocent explanations:

    - **A different measure.** Median *family* income in the county is about {u:$124,000}, and the mean for households is also higher than the median.
    - **A different period.** A single recent year can run above a five-year estimate.
    - **A different source**, such as a commercial projection.

    Ask which table was used. The ACS figure has a CV of only {d:0.87%}, so sampling error does not explain the discrepancy.
