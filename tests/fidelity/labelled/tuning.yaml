# Model-written answers with model-labelled figures: {m:matched} {d:derived} {u:unsupported}.
# A number outside braces is no claim. `results` are arguments of `census_result`.
results:
  degrees: [1, county, 200, [B15003]]
  profile: [2, tract, 300, [DP03]]
  counties: [3, county, 120, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B08301, B25002, B03002]]
  bare_tracts: [4, tract, 250, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B08301, B03002], false]
  earlier: [5, county, 1, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001]]
  later: [6, county, 1, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001]]
  one_county_degrees: [7, county, 1, [B15003]]
answers:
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
  - question: Did income go up in Alderton County?
    saw: [earlier, later]
    answer: |
      **Yes, in nominal terms.**

      | Period | Median income | Margin of error |
      |---|---|---|
      | 2015-2019 | {m:$112,113} | ±{m:$3,538} |
      | 2020-2024 | {m:$120,771} | ±{m:$1,846} |
      | Change | +{d:$8,658} ({d:7.7%}) | ±{d:$3,991} |

      The change is significant at the 90% level (z = {d:3.57} > 1.645). But prices rose about {u:22.7%} over the span, so the earlier figure is worth about {u:$137,600} in 2024 dollars, a real loss of {u:12%}.
  - question: I have a budget of $450,000. Can I buy a typical home in Alderton County?
    saw: [earlier]
    answer: |
      Yes, just. The median home value is about {m:$421K} (exactly {m:$420,592}, MOE {m:$14,791}), which is {d:$29,408} under your {m:$450,000}. The 95% interval is ±{d:$17,623}. Homes cost {d:3.75 times} the median income of {m:$112,113}. About {d:65.7%} of the county's nearly {m:50,000} households own; {m:17,105} rent, paying a median of {u:$2,545}.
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
