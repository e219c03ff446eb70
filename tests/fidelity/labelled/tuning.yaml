# Model-written and model-labelled answers on which the checker was tuned. README.md gives the format.
# `results` are published ACS figures, except `billings` and `health`, which are invented.
results:
  cook:
    data:
      - ["NAME", "B19013_001E", "B19013_001M", "state", "county"]
      - ["Cook County, Illinois", "83498", "630", "17", "031"]
    labels: {"B19013_001E": "Median household income"}
    source: {"vintage": 2024, "product": "acs5"}
  illinois:
    data:
      - ["NAME", "B19013_001E", "B19013_001M", "state"]
      - ["Illinois", "83390", "362", "17"]
    labels: {"B19013_001E": "Median household income"}
    source: {"vintage": 2024, "product": "acs5"}
  nation:
    data:
      - ["NAME", "B19013_001E", "B19013_001M", "us"]
      - ["United States", "80734", "166", "1"]
    labels: {"B19013_001E": "Median household income"}
    source: {"vintage": 2024, "product": "acs5"}
  frontier:
    data:
      - ["NAME", "B17001_001E", "B17001_001M", "B17001_002E", "B17001_002M", "state", "county"]
      - ["Gilliam County, Oregon", "1934", "151", "295", "102", "41", "021"]
      - ["Sherman County, Oregon", "1938", "13", "427", "114", "41", "055"]
      - ["Wheeler County, Oregon", "1467", "151", "158", "56", "41", "069"]
    source: {"vintage": 2024, "product": "acs5"}
  bend19:
    data:
      - ["NAME", "DP03_0062E", "DP03_0062M", "DP03_0128PE", "DP03_0128PM", "DP03_0009PE", "DP03_0009PM", "DP03_0024PE", "DP03_0024PM", "state", "place"]
      - ["Bend city, Oregon", "65662", "3267", "10.3", "1.5", "4.8", "1.3", "11.7", "1.6", "41", "05800"]
    labels: {"DP03_0062E": "Median household income", "DP03_0128PE": "Below the poverty level", "DP03_0009PE": "Unemployment rate", "DP03_0024PE": "Worked from home"}
    source: {"vintage": 2019, "product": "acs5"}
  bend24:
    data:
      - ["NAME", "DP03_0062E", "DP03_0062M", "DP03_0128PE", "DP03_0128PM", "DP03_0009PE", "DP03_0009PM", "DP03_0024PE", "DP03_0024PM", "state", "place"]
      - ["Bend city, Oregon", "96394", "4795", "8.8", "1.5", "3.7", "0.7", "24.8", "2.0", "41", "05800"]
    labels: {"DP03_0062E": "Median household income", "DP03_0128PE": "Below the poverty level", "DP03_0009PE": "Unemployment rate", "DP03_0024PE": "Worked from home"}
    source: {"vintage": 2024, "product": "acs5"}
  insured19:
    data:
      - ["NAME", "DP03_0099PE", "DP03_0099PM", "DP03_0099E", "DP03_0099M", "state"]
      - ["Massachusetts", "3.0", "0.2", "204079", "10474", "25"]
      - ["Texas", "18.4", "0.2", "5233960", "66634", "48"]
    source: {"vintage": 2019, "product": "acs1"}
  insured22:
    data:
      - ["NAME", "DP03_0099PE", "DP03_0099PM", "DP03_0099E", "DP03_0099M", "state"]
      - ["Massachusetts", "2.4", "0.2", "167659", "10607", "25"]
      - ["Texas", "16.6", "0.2", "4898967", "53242", "48"]
    source: {"vintage": 2022, "product": "acs1"}
  insured24:
    data:
      - ["NAME", "DP03_0099PE", "DP03_0099PM", "DP03_0099E", "DP03_0099M", "state"]
      - ["Massachusetts", "2.8", "0.2", "198589", "12442", "25"]
      - ["Texas", "16.7", "0.2", "5152427", "69191", "48"]
    source: {"vintage": 2024, "product": "acs1"}
  gallatin:
    data:
      - ["NAME", "B15003_001E", "B15003_001M", "B15003_022E", "B15003_022M", "B15003_023E", "B15003_023M", "B15003_024E", "B15003_024M", "B15003_025E", "B15003_025M", "state", "county"]
      - ["Gallatin County, Montana", "81048", "160", "27561", "1204", "10286", "795", "2927", "495", "3216", "534", "30", "031"]
    source: {"vintage": 2024, "product": "acs5"}
  billings:
    data:
      - ["NAME", "B19013_001E", "B19013_001M", "state", "place"]
      - ["Billings city, Montana", "73712", "2904", "30", "06550"]
    source: {"vintage": 2024, "product": "acs5"}
  detroit:
    data:
      - ["NAME", "B23025_003E", "B23025_003M", "B23025_005E", "B23025_005M", "state", "county"]
      - ["Oakland County, Michigan", "697190", "3346", "33371", "1771", "26", "125"]
      - ["Wayne County, Michigan", "828838", "5277", "71765", "2820", "26", "163"]
    source: {"vintage": 2024, "product": "acs5"}
  tracts:
    data:
      - ["NAME", "B19013_001E", "B19013_001M", "B25003_001E", "B25003_001M", "B25003_003E", "B25003_003M", "state", "county", "tract"]
      - ["Census Tract 101; Cook County; Illinois", "74145", "3495", "2284", "356", "1596", "287", "17", "031", "010100"]
      - ["Census Tract 102.01; Cook County; Illinois", "63056", "21160", "2972", "356", "2047", "392", "17", "031", "010201"]
      - ["Census Tract 102.02; Cook County; Illinois", "53220", "14868", "1139", "161", "889", "163", "17", "031", "010202"]
      - ["Census Tract 8005; Cook County; Illinois", "250001", "-333333333", null, null, null, null, "17", "031", "800500"]
    source: {"vintage": 2024, "product": "acs5"}
  st_louis:
    data:
      - ["NAME", "B01003_001E", "B01003_001M", "B19013_001E", "B19013_001M", "state", "county"]
      - ["St. Louis County, Missouri", "995569", "-555555555", "82936", "1390", "29", "189"]
      - ["St. Louis city, Missouri", "288512", "-555555555", "56160", "1305", "29", "510"]
    source: {"vintage": 2024, "product": "acs5"}
  loving:
    data:
      - ["NAME", "B17001_001E", "B17001_001M", "B17001_002E", "B17001_002M", "state", "county"]
      - ["Loving County, Texas", "33", "30", "2", "2", "48", "301"]
    source: {"vintage": 2024, "product": "acs5"}
  health:
    - {state: Ohio, year: 2019, prevalence: 12.0, se: 0.45}
    - {state: Ohio, year: 2023, prevalence: 13.2, se: 0.41}
    - {state: Utah, year: 2023, prevalence: 7.8, se: 0.33}
made_up:
  degrees: [1, county, 200, [B15003]]
  profile: [2, tract, 300, [DP03]]
  counties: [3, county, 120, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B08301, B25002, B03002]]
  bare_tracts: [4, tract, 250, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B08301, B03002], false]
  one_county_degrees: [7, county, 1, [B15003]]
answers:
  - question: What is the median household income in Cook County, Illinois, and how does it compare with the state and the nation?
    saw: [cook, illinois, nation]
    answer: |
      # Median Household Income: Cook County, Illinois

      Cook County's median household income is **{m:$83,498}** (±{m:$630}), according to the **2020–2024 American Community Survey 5-year estimates**.

      ## How it compares

      | Geography | Median household income | Margin of error (90%) | 90% confidence interval | CV |
      |---|---:|---:|---|---:|
      | **Cook County** | **{m:$83,498}** | ±{m:$630} | {d:$82,868} – {d:$84,128} | {d:0.46%} |
      | Illinois | {m:$83,390} | ±{m:$362} | {d:$83,028} – {d:$83,752} | {d:0.26%} |
      | United States | {m:$80,734} | ±{m:$166} | {d:$80,568} – {d:$80,900} | {d:0.1%} |

      - **Versus Illinois:** the {d:$108} difference is *not* statistically significant (Z = {d:0.24}, well under 1.645).
      - **Versus the nation:** the county is {d:$2,764} higher, or about {d:3.4%}. That gap is more than four times its ±{d:$652} margin.

      ## Things to keep in mind

      1. **It is a period estimate**, covering January 2020 through December 2024, in 2024 inflation-adjusted dollars.
      2. **Reliability is excellent.** A CV below 12% is generally considered highly reliable, and the standard error here is only about {d:$383}.
      3. **The county is not uniform.** With {u:5.2 million} residents, it runs from suburbs above {u:$200,000} to neighborhoods near {u:$25,000}.

      *Source: U.S. Census Bureau, Table B19013 (variable B19013_001E), State FIPS 17, County FIPS 031.*
  - question: Is poverty higher in Gilliam County than in Wheeler County, Oregon? We need it for a grant.
    saw: [frontier]
    answer: |
      ## Short answer: the data can't tell you

      Gilliam's rate looks higher ({d:15.3%} vs. {d:10.8%}), but the {d:4.5-point} gap is within sampling error.

      ### The counts (ACS 2020–2024, Table B17001)

      | | Gilliam County | Wheeler County |
      |---|---|---|
      | People below poverty | {m:295} | {m:158} |
      | Margin of error | ±{m:102} | ±{m:56} |
      | Poverty universe | {m:1,934} (±{m:151}) | {m:1,467} (±{m:151}) |
      | **Poverty rate** | **{d:15.3%}** | **{d:10.8%}** |

      ### Margin of error of the rates

      - **Gilliam:** ±{d:5.1 percentage points}
      - **Wheeler:** ±{d:3.6 percentage points}

      So the true rate in Gilliam could plausibly be anywhere from {d:10.1%} to {d:20.4%}, and Wheeler's from {d:7.1%} to {d:14.4%}.

      ### The test

      ```
      SE(Gilliam) = {d:5.14} / 1.645 = {d:3.12}
      SE(Wheeler) = {d:3.65} / 1.645 = {d:2.22}
      Z = ({d:15.25} − {d:10.77}) / √({d:3.12}² + {d:2.22}²)
        = {d:4.48} / {d:3.83}
        = {d:1.17}
      ```

      Since {d:1.17} < 1.645, the difference is not significant at the 90% confidence level.

      ### Reliability

      Both counts have CVs of roughly {d:21}–{d:22%}, which is in the "use with caution" band (15–30%). If you add Sherman County ({m:427} ± {m:114} of {m:1,938}), the three counties have {d:880} people in poverty out of {d:5,339}, a rate of **{d:16.5%}** (±{d:3.0}), and the count's CV falls to {d:11.3%}.

      For the application you could write: "About {d:1 in 7} Gilliam County residents lives in poverty." The poverty line for a family of four was {u:$31,812} in 2024.
  - question: How has Bend, Oregon changed since before the pandemic?
    saw: [bend19, bend24]
    answer: |
      # Bend, Oregon: 2015–2019 vs. 2020–2024

      I compared two **non-overlapping** ACS 5-year periods (Data Profile DP03).

      | Indicator | 2015–2019 | 2020–2024 | Change | Significant? |
      |---|---|---|---|---|
      | Median household income | {m:$65,662} ± {m:$3,267} | {m:$96,394} ± {m:$4,795} | +{d:$30,732} (+{d:46.8%}) | Yes |
      | Poverty rate | {m:10.3%} ± {m:1.5} | {m:8.8%} ± {m:1.5} | −{d:1.5 pts} | No (z = {d:1.16}) |
      | Unemployment rate | {m:4.8%} ± {m:1.3} | {m:3.7%} ± {m:0.7} | −{d:1.1 pts} | No (z = {d:1.23}) |
      | Worked from home | {m:11.7%} ± {m:1.6} | {m:24.8%} ± {m:2.0} | +{d:13.1 pts} | **Yes** |

      ## What stands out

      **Remote work more than doubled.** Nearly {m:1 in 4} workers now work from home, up from {m:11.7%}. The margin of error on that change is only ±{d:2.6 points}.

      **Income rose, but mind inflation.** The earlier figure is in 2019 dollars. Prices rose about {u:22.7%} (CPI-U), so {m:$65,662} is roughly {u:$80,600} in 2024 dollars, for real growth of about {u:20%}.

      **Poverty may not have changed.** The intervals ({d:8.8}–{d:11.8%} and {d:7.3}–{d:10.3%}) overlap.

      Bend's population passed {u:100,000} in 2021. Place FIPS: 05800.
  - question: What's happened to the uninsured rate in Texas since 2019, and how does Massachusetts compare?
    saw: [insured19, insured22, insured24]
    answer: |
      ## Uninsured rate, ACS 1-year estimates

      | Year | Texas | MOE | Massachusetts | MOE |
      |------|------|-----|------|-----|
      | 2019 | {m:18.4%} | ±{m:0.2} | {m:3.0%} | ±{m:0.2} |
      | 2020 | *not released* | — | *not released* | — |
      | 2022 | {m:16.6%} | ±{m:0.2} | {m:2.4%} | ±{m:0.2} |
      | 2024 | {m:16.7%} | ±{m:0.2} | {m:2.8%} | ±{m:0.2} |

      ### Texas
      - The rate fell {d:1.8 percentage points} between 2019 and 2022, then stalled: the {d:0.1-point} uptick is inside the ±{d:0.28} margin for a difference.
      - **{m:5,152,427}** Texans (±{m:69,191}) lacked coverage in 2024, compared with {m:5,233,960} in 2019.
      - That is about {m:1 in 6} residents, and {d:253,460} more people than in 2022.

      ### Massachusetts
      - Uninsured in 2024: {m:198,589} (±{m:12,442})
      - Uninsured in 2022: {m:167,659} (±{m:10,607})
      - The {d:18%} rise left {m:198,000}+ people without coverage.

      Texas's 2024 rate is about **{d:6 times}** that of Massachusetts. The national rate was {u:8.2%}, and Texas is one of {u:10} states that have not expanded Medicaid.
  - question: What share of adults in Gallatin County, Montana have a bachelor's degree or more?
    saw: [gallatin]
    answer: |
      **About {d:54.3%}** of adults aged 25 and over (±{d:2.0 percentage points}) in the 2020–2024 ACS.

      | Degree | Variable | Estimate | MOE | Share |
      |:--|:--|--:|--:|--:|
      | Bachelor's | B15003_022E | {m:27,561} | {m:1,204} | {d:34.0%} |
      | Master's | B15003_023E | {m:10,286} | {m:795} | {d:12.7%} |
      | Professional | B15003_024E | {m:2,927} | {m:495} | {d:3.6%} |
      | Doctorate | B15003_025E | {m:3,216} | {m:534} | {d:4.0%} |
      | **Bachelor's or higher** | | **{d:43,990}** | **{d:1,616}** | **{d:54.3%}** |
      | All adults 25+ | B15003_001E | {m:81,048} | {m:160} | |

      **How I calculated it**

      - Sum: {m:27,561} + {m:10,286} + {m:2,927} + {m:3,216} = {d:43,990}
      - MOE of the sum: √({m:1,204}² + {m:795}² + {m:495}² + {m:534}²) = √{d:2,611,822} ≈ {d:1,616}
      - Share: {d:43,990} ÷ {m:81,048} × 100 = {d:54.28%}

      Graduate degrees account for {d:16,429} people ({d:20.3%}). At 95% confidence the margin on the total widens to ±{d:1,926}. The least precise line is professional degrees, with a coefficient of variation of {d:10.3%}; the doctorate count has a CV of {u:14.9%}. Montana State University, with {u:17,000} students, explains much of this.
  - question: What is the median household income in Bozeman, Montana?
    saw: [billings]
    answer: |
      ## Bozeman, Montana

      The median household income in Bozeman is **{u:$73,712}** (±{u:$2,904}) in the 2020–2024 ACS 5-year estimates.

      - 90% confidence interval: {u:$70,808} to {u:$76,616}
      - CV: {u:2.4%}, comfortably under the 15% threshold
  - question: Compare unemployment in Wayne and Oakland counties, Michigan.
    saw: [detroit]
    answer: |
      ## Unemployment, 2020–2024 (Table B23025)

      **Wayne County (FIPS 26163)**
      - Civilian labor force: {m:828,838} (±{m:5,277})
      - Unemployed: {m:71,765} (MOE: ±{m:2,820})
      - Unemployment rate: **{d:8.7%}**

      **Oakland County (FIPS 26125)**
      - Civilian labor force: {m:697,190} (±{m:3,346})
      - Unemployed: {m:33,371} (MOE: ±{m:1,771})
      - Unemployment rate: **{d:4.8%}**

      Wayne's rate is {d:3.9 points} higher, or {d:1.8×} Oakland's. Each rate has a margin of about ±{d:0.3 points}, so the difference is clearly real. Together the counties have {d:105,000}+ unemployed residents.

      $$SE = \frac{{m:2{,}820}}{1.645} \approx {d:1{,}714}$$

      These are 60-month averages that include the spring of 2020, when Michigan's rate peaked at {u:22.6%}. For current conditions use BLS LAUS, which put Wayne at {u:5.6%} in December 2024.
  - question: Median income for tracts 101, 102.01, 102.02 and 8005 in Cook County. Which is poorest?
    saw: [tracts]
    answer: |
      ### Estimates (2020–2024 ACS 5-year)

      | Tract | Median income | MOE (±) | SE | CV | Reliability |
      |---|---|---|---|---|---|
      | 101 | {m:$74,145} | {m:$3,495} | {d:$2,125} | {d:2.9%} | High (CV < 12%) |
      | 102.01 | {m:$63,056} | {m:$21,160} | {d:$12,863} | {d:20.4%} | Medium (12–40%) |
      | 102.02 | {m:$53,220} | {m:$14,868} | {d:$9,038} | {d:17.0%} | Medium |
      | 8005 | {m:$250,000}+ | n/a | | | Top-coded |

      Tract 102.02 has the lowest estimate, but you **cannot** say that it is poorer than 102.01. The gap is {d:$9,836}, while the margin of error of the difference is {d:$25,861}. Tract 102.01's margin alone is {d:34%} of its estimate, so its true median could be as low as {d:$41,896} or as high as {d:$84,216}.

      Renters are the majority in the first three: {d:69.9%} in tract 101, {d:68.9%} in tract 102.01 and {d:78.1%} in tract 102.02. Across them there are {d:4,532} renter households (±{d:512}) out of {d:6,395}. A typical household there has about {u:$7,800} a month to spend.

      For example, a tract with an estimate of {n:$50,000} and a margin of {n:$30,000} would be unusable. Tracts hold about {u:4,000} people.
  - question: What is the population of St. Louis, and its median income?
    saw: [st_louis]
    answer: |
      "St. Louis" can mean two separate places, since the city has been independent of the county since 1876.

      | Area | FIPS | Population | Median household income |
      |---|---|---|---|
      | St. Louis city | 29510 | {m:288,512} | {m:$56,160} (±{m:$1,305}) |
      | St. Louis County | 29189 | {m:995,569} | {m:$82,936} (±{m:$1,390}) |

      The county has {d:3.5 times} as many people, and its median is {d:$26,776} ({d:48%}) higher. Combined, they have about {d:1.28 million} residents; the metro area has roughly {u:2.8 million}.

      The population figures have no margin of error because they are controlled (the API shows -555555555). The 2020 Census counted {u:301,578} in the city.

      **Source:** 2024 ACS 5-year estimates, tables B01003 and B19013.
  - question: How common is diabetes in Ohio and Utah, and has it changed?
    saw: [health]
    answer: |
      In 2023, **{m:13.2%}** of Ohio adults had diabetes (SE {m:0.41}), against **{m:7.8%}** in Utah (SE {m:0.33}).

      | State | Year | Prevalence | 95% CI |
      |---|---|---|---|
      | Ohio | 2019 | {m:12.0%} | {d:11.1}–{d:12.9} |
      | Ohio | 2023 | {m:13.2%} | {d:12.4}–{d:14.0} |
      | Utah | 2023 | {m:7.8%} | {d:7.2}–{d:8.4} |

      The intervals are the estimate ± 1.96 × SE: for Ohio in 2023, 1.96 × {m:0.41} = {d:0.80}. Ohio's rise of {d:1.2 points} has a standard error of {d:0.61}, so z = {d:1.97}, which is borderline. Nationally the figure is about {u:11.6%}.
  - question: What's the poverty rate in Loving County, Texas?
    saw: [loving]
    chunks: ["The survey samples about 3.54 million addresses each year. In 2020 the response rate fell to 71.2 percent."]
    answer: |
      ## ⚠️ This estimate is not usable

      The 2020–2024 ACS shows **{m:2} people (±{m:2})** in poverty out of {m:33} (±{m:30}), which works out to {d:6.1%}.

      - The margin is as large as the count, giving a **CV of {d:61%}**, far above the 40% reliability threshold.
      - The population itself could be anywhere between {d:3} and {d:63}.
      - One more family would move the rate by {n:10 points} or so.

      The ACS samples about {m:3.5 million} addresses a year, but only a handful are here. 1-year estimates need 65,000+ residents. The 2020 Census counted {u:64} people.
  - question: What's the median household income in Fairford County?
    saw: [counties]
    answer: |
      ## Median household income, Fairford County, Oregon

      **{m:$87,223}** (±{m:$1,761} at the 90% confidence level), from the 2020–2024 ACS 5-year estimates, table B19013, state FIPS 41, county FIPS 011.

      - **90% confidence interval:** {d:$85,462} to {d:$88,984}
      - **Standard error:** {m:$1,761} / 1.645 = {d:$1,071}
      - **CV:** {d:1.2%}, far below the 15% threshold for a reliable estimate

      For context, the national median is about {u:$78,500} and Oregon's is {u:$80,426}.
  - question: Is Fairford richer than Glenhaven?
    saw: [counties]
    answer: |
      Not demonstrably. Fairford County's median is {m:$87,223} ± {m:$1,761} and Glenhaven County's is {m:$83,143} ± {m:$5,160}.

      The gap of {d:$4,080} ({d:4.9%} higher) has a margin of error of ±{d:$5,452}, so Z = {d:1.23}, short of 1.645. Glenhaven has only {m:2,402} households, and its CV is {u:6.2%}.

      Per capita income tells another story: {m:$24,978} in Fairford against {u:$56,876} in Glenhaven.
  - question: Compare poverty in these four counties.
    saw: [counties]
    answer: |
      | County | FIPS | Below poverty | Universe | Rate | MOE | CV |
      |---|---|---:|---:|---:|---:|---:|
      | Fairford | 41011 | {m:22,143} | {m:143,270} | {d:15.5%} | ±{d:0.7} | {d:2.6%} |
      | Glenhaven | 41045 | {m:279} | {m:3,937} | {d:7.1%} | ±{d:3.0} | {d:25.7%} |
      | Norton | 41123 | {m:609} | {m:4,187} | {u:16.3%} | ±{u:5.1} | {u:19.0%} |
      | Kingswick | 41181 | {m:1,943} | {m:9,442} | {d:20.6%} | ±{d:2.7} | {d:8.1%} |

      Kingswick is highest, at roughly {d:1 in 5} residents, and {d:13.5 percentage points} above Glenhaven. A CV over 30% would be unusable; none is. The statewide rate is {u:11.9%}.
  - question: What share of adults in Dundale County have a bachelor's degree or higher?
    saw: [degrees]
    answer: |
      About **{d:18.3%}** of adults 25 and older in Dundale County hold a bachelor's degree or higher.

      | Degree | Variable | Estimate | MOE |
      |---|---|---|---|
      | Bachelor's | B15003_022E | {m:8,605} | ±{m:533} |
      | Master's | B15003_023E | {m:4,335} | ±{m:562} |
      | Professional | B15003_024E | {m:1,892} | ±{u:318} |
      | Doctorate | B15003_025E | {m:1,159} | ±{m:151} |
      | **Total** | | **{d:15,991}** | ±{d:876} |

      The base is {m:87,457} adults (±{m:1,207}). The share's margin is about ±{d:1.0} percentage points. That trails the U.S. figure of {u:35.7%}.
  - question: How educated is Ironview County?
    saw: [degrees]
    answer: |
      In Ironview County {d:16.2%} of adults (±{d:2.0} points) have at least a four-year degree, which is {d:2,706} people. Some {u:41.6%} stopped at high school, and {u:612} hold a doctorate.

      I checked all {m:200} counties in the 2024 release (table B15003, lines 22-25).
  - question: Tell me about tract 306.01.
    saw: [profile]
    answer: |
      ### Census Tract 306.01 (GEOID 41051030601)

      1. Unemployment (DP03_0005PE): {m:6.8%} ± {m:2.0}, so between {d:4.8%} and {d:8.8%}. CV = {d:17.9%}.
      2. Working from home: {m:10.8%} (±{m:2.8%})
      3. Public transit: {u:31.4%} (±{u:6.3%})
      4. Carpooling: {m:20.1%} (±{u:8.2%})
      5. Uninsured: {u:9.3%}

      The tract has about {u:4,200} residents. Tracts get only 5-year estimates, because the 1-year product needs 65,000 people or more.
  - question: Compare unemployment in three tracts.
    saw: [profile]
    answer: |
      | Tract | Unemployment rate (%) | MOE (±) | CV (%) | Verdict |
      |:--|--:|--:|--:|:--|
      | 306.01 | {m:6.8} | {m:2.0} | {d:17.9} | Use with care |
      | 306.02 | {m:61.7} | {m:11.4} | {d:11.2} | Reliable |
      | 329.02 | {u:7.9} | {u:3.1} | {u:23.9} | Use with care |

      Tract 306.02 is {d:54.9 points} above tract 306.01, or about {d:9.1 times} as high. The county as a whole is at {u:5.7%}.
  - question: Poverty in tracts 301.01, 304.02 and 305.01?
    saw: [bare_tracts]
    answer: |
      Results (state 41, county 051):

      * Tract 301.01: {m:152} ± {m:99} people of {m:1,553} ({d:9.8%}); the count's CV is {d:39.6%}
      * Tract 304.02: {m:772} ± {m:245} people of {m:2,830} ({d:27.3%})
      * Tract 305.01: {m:542} ± {u:98} people of {m:2,081} ({u:28.4%})

      Pooled, that is {d:1,466} (±{d:318}) of {d:6,464}, a rate of {d:22.7%}. Aggregating is wise: the ACS samples about {u:3.5 million} addresses a year, which leaves perhaps {u:140} interviews in a tract over 60 months.
  - question: Income in my tract?
    saw: [bare_tracts]
    answer: |
      Your tract's median household income is {m:$66,036}, give or take {m:$9,597}. In plain words, we are 90% sure that it lies between about {d:$56,400} and {d:$75,600}. Typical rent is {m:$1,801} a month ({d:$21,612} a year), the median age is {m:43.9} years, and the typical home is worth {u:$312,500}. Roughly {u:730} households own their home.
  - question: How many people in Alderton County have a college degree?
    saw: [one_county_degrees]
    answer: |
      Around {d:1,540} adults aged 25+ do, or {d:14.4%} of {m:10,673}. Another {m:1,578} finished high school and no more. Graduate degrees number {u:590}, and {u:23.9%} have some college.

      Source: https://api.census.gov/data/2024/acs/acs5?get=B15003_022E&for=county:001&in=state:41
  - question: What's the population of Colorado?
    saw: []
    answer: |
      Colorado had {u:5,773,714} residents on April 1, 2020, and about {u:5.9 million} by 2023, a gain of {u:1.8%}. See table B01003 or P1. ACS margins are published at 90 percent confidence; divide by 1.645 for the standard error.
  - question: How reliable is the ACS in small places?
    saw: [counties]
    chunks:
      - The survey draws an annual sample of about 3.54 million addresses. In 2020 the housing unit response rate fell to 71.2 percent, from 86.0 percent in 2019. See page 47 and Table 3.1.
    answer: |
      The ACS samples about {m:3.5 million} addresses each year. Response dropped from {m:86%} to {m:71.2%} in 2020, a fall of {d:14.8 points}, and has since recovered to {u:84.4%}.

      Norton County shows the effect: its median income of {m:$78,439} carries a margin of {m:$6,970}, which is {d:8.9%} of the estimate. Only {m:35} workers there carpool, with a margin of ±{m:35}. About {u:47} households were interviewed.
  - question: Give me a profile of Kingswick County for a news story.
    saw: [counties]
    answer: |
      **Kingswick County at a glance** (ACS 2020-24)

      - Population: {m:10,430}
      - Median age: {m:41.1}
      - Median household income: nearly {m:$133,000}
      - Median rent: {u:$1,494}
      - Homeownership: {d:39.0%}
      - Largest group: {d:33.5%} of residents ({m:3,497} people)
      - Vacant homes: {u:3,188}
      - Average commute: {u:24.6} minutes

      You could write: "Households earn {d:70%} more than in Norton County ({m:$78,439})." Avoid saying that it is in the top 10 statewide.
  - question: Who owns their home in Fairford and Norton counties?
    saw: [counties]
    answer: |
      Fairford County: {m:31,024} of {m:115,625} occupied units are owner-occupied, which gives {d:26.8%} (±{d:0.7} pp); the other {d:73.2%} are rented.

      Norton County: {m:3,235} of {m:3,487}, which gives {u:89.8%}. Its {m:252} renter households (±{m:150}) are too few for a firm figure (CV ≈ {d:36%}).

      Together the two have {d:34,259} owners and {u:86,853} renters. A margin of -555555555 would mean a controlled estimate.
  - question: Median income in Loving County by tract?
    saw: []
    chunks:
      - Areas with populations of 65,000 or more receive 1-year estimates. A coefficient of variation above 40 percent signals an unreliable estimate.
    answer: |
      Loving County (FIPS 48301) has just {u:64} residents and 1 tract, so no useful figure exists. Estimates with a CV above 40% should not be used, and 1-year data covers only areas of 65,000+. Two options:

      1) Use the 5-year county figure for neighbouring Reeves County, about {u:$57K}.
      2) Use the 2020 Census for counts.
  - question: How do people in Glenhaven County get to work?
    saw: [counties]
    answer: |
      Of {m:3,479} workers aged 16 and over in Glenhaven County:

      | Mode | Workers | Share |
      |---|---|---|
      | Drove alone | {m:1,304} (±{m:265}) | {d:37.5%} |
      | Worked at home | {m:474} (±{m:179}) | {d:13.6%} |
      | Transit | {m:423} (±{u:76}) | {u:15.1%} |
      | Walked | {m:72} (±{m:69}) | {d:2.1%} |
      | Bicycle | {u:118} (±{u:64}) | {u:3.4%} |

      Commutes of 60 minutes or more are in table B08303.
