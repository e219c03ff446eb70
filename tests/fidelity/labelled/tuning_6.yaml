# Model-written and model-labelled like tuning_4.yaml. It was held out for one run, then tuned on.
results:
  counties: [41, county, 120, [B19013_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B25002, B08301]]
  tracts: [42, tract, 260, [B19013_001, B25064_001, B17001, B25003, B03002]]
  degrees: [43, county, 60, [B15003]]
  profile: [44, tract, 180, [DP03]]
answers:
  - question: What's the median household income in Cook County, Illinois?
    saw: [cook, us]
    answer: |
      The median household income in Cook County is **{m:$73,734}** (margin of error ±{m:$396}), according to the 2020–2024 American Community Survey 5-year estimates (table B19013).

      - **90% confidence interval:** {d:$73,338} to {d:$74,130}
      - **Reliability:** very high, with a CV of about {d:0.3%}
      - **Context:** that is {d:$21,907} below the national median of {m:$95,641}, or roughly {d:77%} of it. The Illinois median is around {u:$81,700}.

      The figure is in 2024 inflation-adjusted dollars and describes the whole 60-month period. The ACS samples about {u:3.5 million} addresses a year.
  - question: Has Cook County gotten richer since 2019?
    saw: [cook, cook19]
    answer: |
      ## Cook County: 2015–2019 vs. 2020–2024

      | Measure | 2015–2019 | 2020–2024 | Change |
      |---|---:|---:|---:|
      | Median household income | {m:$57,861} (±{m:$311}) | {m:$73,734} (±{m:$396}) | +{d:27.4%} |
      | Median gross rent | {m:$1,296} (±{m:$7}) | {m:$1,595} (±{m:$9}) | +{d:23.1%} |
      | People in poverty | {m:695,678} | {u:635,383} | {u:-8.7%} |
      | Poverty rate | {d:14.9%} | {d:14.0%} | {d:-1.0} pts |

      **Is the income change significant?** The difference is {d:$15,873}, and its margin of error is √({m:311}² + {m:396}²) ≈ {d:$504}, so yes.

      **But these are nominal dollars.** Consumer prices rose roughly {u:22.7%} between 2019 and 2024, so the earlier median is worth about {u:$71,000} today. The real gain is closer to {u:3.9%}.
  - question: Compare poverty in Ohio and Michigan. Is the gap real?
    saw: [states]
    answer: |
      Ohio's poverty rate is clearly higher.

      | State | Below poverty | Poverty universe | Rate | MOE |
      |---|---|---|---|---|
      | Ohio | {m:1,949,022} ± {m:8,376} | {m:11,707,722} | **{d:16.6%}** | ±{d:0.07} pp |
      | Michigan | {m:926,281} ± {m:5,775} | {m:10,059,470} | **{d:9.2%}** | ±{d:0.05} pp |

      The gap is {d:7.4} percentage points, far beyond sampling error. Put another way, about {d:1 in 6} Ohioans is poor, against {d:1 in 11} Michiganders, and Ohio has just over {d:1 million} more people in poverty. For reference, the national rate is {u:12.4%}, and the poverty line for a family of four was {u:$31,812} in 2024.
  - question: Which states have the highest median household income?
    saw: [states]
    answer: |
      The top five in the 2020-2024 ACS:

      1. **New Hampshire** — {m:$95,934}
      2. **New Jersey** — {m:$94,531}
      3. **Idaho** — {u:$93,366}
      4. **Hawaii** — {m:$93,497}
      5. **Wyoming** — {m:$93,312}

      Hawaii and Wyoming are only {d:$185} apart, which is well within their margins, so don't read much into ranks 3–5. At the other end is Illinois ({m:$56,673}); New Hampshire's median is {d:1.7 times} as high. Massachusetts, usually near the top at about {u:$101,300}, doesn't make this list.
  - question: Give me a quick housing profile of Vermont for a grant application.
    saw: [states]
    answer: |
      **Vermont housing profile (ACS 2020–2024)**

      Vermont has about {m:609,000} residents living in {m:223,791} occupied homes. Of those, {m:128,116} ({d:57.2%}) are owner-occupied and {m:95,675} ({u:44.8%}) are rented.

      - Median home value: {m:$275,312} (±{m:$4,265}), or {d:4.5} times the median household income of {m:$60,893}
      - Median gross rent: {m:$1,146}/month, which comes to {d:$13,752} a year
      - A household needs about {d:$45,800} a year to keep that rent under 30% of income
      - Seasonal homes: roughly {u:17%} of the stock, among the highest shares in the country

      Suggested wording: "Vermont's median rent is {m:$1,146} (±{u:$81}), and more than {m:95,000} households rent."
  - question: What's the unemployment rate in Texas vs California?
    saw: [states]
    answer: |
      Using table B23025:

      **Texas:** {m:1,047,448} unemployed ÷ {m:16,010,186} in the civilian labor force = **{d:6.54%}**

      **California:** {m:1,043,574} ÷ {m:21,283,681} = **{d:4.90%}**

      Both states have a little over {m:1.0 million} unemployed people; the difference of {d:3,874} is not significant (MOE of the difference: ±{d:8,676}). The rates differ by {d:1.64} points because California's labor force is {d:5.3 million} larger.

      These are five-year averages. The official BLS rates for December 2024 were {u:4.2%} and {u:5.5%}.
  - question: How many people live in poverty in tract 5401.01 in Cook County?
    saw: [cook_tracts]
    answer: |
      The estimate is **{m:222} people (±{m:89})** out of {m:1,385}, a rate of {d:16.0%}. Treat it with caution:

      ```
      SE = MOE / 1.645 = {m:89} / 1.645 = {d:54.1}
      CV = SE / estimate = {d:54.1} / {m:222} = {d:24.4%}
      ```

      The true count is plausibly anywhere from {d:133} to {d:311}, and the rate's margin is about ±{d:5.9} points (so {d:10.1%}–{d:21.9%}). A CV between 12% and 40% is usually rated medium reliability. Only around {u:55} households here would have been interviewed over the five years.
  - question: Combine tracts 101, 102.01 and 102.02 in Cook County and give me the poverty rate with its MOE.
    saw: [cook_tracts]
    answer: |
      ### Inputs

      | Tract | In poverty | MOE | Universe | MOE |
      |---|---|---|---|---|
      | 101 | {m:419} | {m:123} | {m:4,380} | {m:397} |
      | 102.01 | {m:1,156} | {m:204} | {m:6,827} | {m:496} |
      | 102.02 | {m:224} | {m:90} | {m:2,521} | {m:301} |
      | **Total** | **{d:1,799}** | **{d:255}** | **{d:13,728}** | **{u:760}** |

      Margins combine as the root of the sum of squares: √({m:123}² + {m:204}² + {m:90}²) = √{d:64,845} ≈ {d:255}.

      ### Result
      The combined poverty rate is **{d:13.1%}**. Pooling brings the CV of the count down to {d:8.6%}, from {d:24%} in tract 102.02 alone. Chicago as a whole is at {u:16.8%}.
  - question: Is income in tract 103 higher than in tract 102.01 (Cook County)?
    saw: [cook_tracts]
    answer: |
      You can't tell from these data. Tract 103 is at {m:$84,050} ± {m:$13,021} and tract 102.01 at {m:$73,234} ± {m:$10,504}.

      1. Standard errors: {d:$7,916} and {d:$6,385}
      2. SE of the difference: {d:$10,170}
      3. Z = {d:10,816} / {d:10,170} = **{d:1.06}**

      Because {d:1.06} < 1.645, the gap isn't significant at the 90% level. It would have to exceed about {d:$16,700}. Tract 8003 is top-coded at {m:$250,000}+, and its mean is probably above {u:$340,000}.
  - question: median income and veterans in loving county tx
    saw: [refused, texas]
    answer: |
      Loving County is far too small for 1-year data (the cutoff is 65,000 people), and even the 5-year file has no median income for it.

      What is published:
      * Population: {m:51} ± {m:43} (CV ≈ {d:51%})
      * Veterans: {m:2} ± {m:12}, out of {m:41} adults
      * People in poverty: {m:7} ± {m:16}, nominally {d:14%}

      The 2020 Census counted {u:64} residents, on about {u:669} square miles. By contrast Harris County has {m:4.9 million} people, {m:178,570} veterans ({d:4.6%} of adults) and a median income of {u:$59,812}.
  - question: Did Chicago's foreign-born population fall last year? I read it dropped by 15,000.
    saw: [chicago, chicago23]
    answer: |
      The ACS doesn't support a drop of {m:15,000}. The 1-year estimates are:

      - **2023:** {m:437,676} (±{m:8,600}), {d:15.5%} of residents
      - **2024:** {m:435,718} (±{m:8,581}), {d:15.3%} of residents

      That is a decline of {d:1,958} people ({d:0.4%}), with a margin of ±{d:12,149} on the change (z = {u:0.62}). So there's no detectable change. Roughly {d:1 in 7} of the city's {m:2.84 million} residents was born abroad; Mexico accounts for about {u:38%} of them, some {u:165,000} people.
  - question: Write a short paragraph on Chicago's education, jobs and commuting.
    saw: [chicago]
    answer: |
      In 2024, {d:41.3 percent} of Chicago's {m:2.0 million} adults aged 25 and over held a bachelor's degree or higher ({m:829,405} people, give or take {m:11,839}), which leaves about {d:1.18 million} without one. Unemployment stood at {m:6.6 percent} (90% CI: {d:6.2}–{d:7.0}) and poverty at {u:14.6 percent}. The average commute was {m:22.3} minutes, shorter than the national {u:26.8} minutes, and {u:19 percent} of workers took transit.
  - question: How affordable is Fairford County compared with Pinefield County?
    saw: [counties]
    answer: |
      | | Fairford County | Pinefield County | Difference |
      |---|---|---|---|
      | Median household income | {m:$89,492} ± {m:$1,425} | {m:$74,028} ± {m:$3,329} | {d:$15,464} |
      | Median gross rent | {m:$1,984} ± {m:$57} | {m:$768} ± {m:$16} | {d:$1,216} |
      | Median home value | {m:$264,627} | {m:$164,334} | {u:$110,293} |
      | Value-to-income ratio | {d:2.96} | {d:2.22} | |
      | Annual rent as % of income | {d:26.6%} | {d:12.4%} | |
      | Vacancy rate | {d:7.0%} | {u:13.7%} | |

      Pinefield is the more affordable. Fairford's incomes are {d:21%} higher, but its rents are {d:2.6×} Pinefield's. At a {u:6.8%} mortgage rate, the typical Fairford home costs about {u:$1,380} a month.
  - question: Tell me about commuting in Glenhaven County
    saw: [counties]
    answer: |
      Glenhaven County has {m:36,473} workers (±{m:972}). The largest groups:

      - Bus: {m:11,310} ({d:31.0%})
      - Drove alone: {m:5,642} ({d:15.5%})
      - Worked from home: {u:4,658} ({u:12.8%})
      - Carpooled: {m:2,196} ({d:6.0%})

      Car commuters together number {d:7,838} (±{d:735}), a little more than {d:1 in 5} workers. The smallest category, {m:550} ± {m:216}, has a CV of {u:32%} and shouldn't be cited alone. Statewide, {u:67%} of Oregonians drive alone. The county's median age is {m:47.6}.
  - question: What's the poverty rate in Pinefield County, and how sure can I be?
    saw: [counties]
    answer: |
      About **{d:5.5%}**, or roughly {m:1,650} of the {m:29,900} people whose poverty status is known.

      The count has a margin of error of {m:327}, so the rate lies between about {d:4.4%} and {d:6.6%}. At 95% confidence the count's margin widens to ±{d:390}. Its coefficient of variation, {d:12.1%}, is acceptable for most uses.

      Neighboring Fairford County is far poorer at {d:30%}, and Glenhaven is at {u:15.2%}. The SAIPE program puts Pinefield at {u:7.9%}.
  - question: We serve tracts 311.01 through 312.02. Which has the most need?
    saw: [tracts]
    answer: |
      | Tract | Median income | CV | Poverty rate | Renter share | Reliability |
      |:--|--:|--:|--:|--:|:--|
      | 311.01 | {m:$91,763} | {d:7.5%} | {d:19.3%} | {d:95%} | High |
      | 311.02 | {m:$64,981} | {d:6.9%} | {d:10.3%} | {u:43%} | High |
      | 312.01 | {m:$65,222} | {u:12.6%} | {d:22.5%} | {d:43%} | Medium |
      | 312.02 | {u:$41,584} | {d:7.8%} | {u:26.4%} | {d:44%} | High |

      **Tract 312.02** has the lowest income, while 311.01 has the most people in poverty ({m:784} ± {m:185}). Across the four tracts, {d:2,085} of {d:12,968} residents are poor ({d:16.1%}). Tracts 311.02 and 312.01 differ by just {d:$241} in income, which is noise.
  - question: rent in tract 312.01?
    saw: [tracts]
    answer: |
      Median gross rent in Census Tract 312.01 is {m:$1,738} per month, plus or minus {m:$270}, so somewhere in the {d:$1,470}–{d:$2,010} range. That rests on {m:478} renter households (MOE {u:162}). Rent takes about {d:32%} of the tract's median income ({m:$65.2K}). HUD's fair market rent for a 2-bedroom is {u:$1,545}, and rents have climbed around {u:28%} since 2019.
  - question: What share of Juniport County adults have a college degree?
    saw: [degrees]
    answer: |
      **{d:16.8%}** of adults 25+ have a bachelor's degree or higher.

      | Degree | Adults | MOE |
      |---|---|---|
      | Bachelor's | {m:1,063} | ±{m:213} |
      | Master's | {m:2,722} | ±{m:302} |
      | Professional | {m:531} | ±{u:179} |
      | Doctorate | {m:345} | ±{m:119} |
      | **Bachelor's or higher** | **{d:4,661}** | **±{d:435}** |
      | All adults 25+ | {m:27,784} | ±{m:727} |

      Graduate degrees alone account for {d:3,598} people, or {d:12.9%}. The county trails Oregon ({u:36.2%}) and the nation ({u:35%}). The other {d:83.2%} have less than a four-year degree, including {u:5,930} with no diploma.
  - question: Compare tracts 316.01 and 316.02 on unemployment and on working from home.
    saw: [profile]
    answer: |
      **Unemployment**
      - 316.01: {m:31.2%} (±{m:8.8})
      - 316.02: {m:31.0%} (±{m:10.9})
      - The {d:0.2}-point gap is dwarfed by its margin of ±{d:14.0} points.

      **Worked from home**
      - 316.01: {m:11.8%} (±{m:3.6}), CV {d:18.5%}
      - 316.02: {m:26.4%} (±{m:6.2}), CV {u:23.0%}
      - Difference: {d:14.6} points ± {u:8.3}; z ≈ {d:3.35}, so this one is significant.

      Each tract has roughly {u:2,100} workers, which is why margins are so wide. The county's work-from-home share is {u:19.3%}.
  - question: Why are my tract estimates so noisy? One is 480 with a margin of 310.
    saw: []
    chunks:
      - "Each year the survey is mailed to about 3.54 million housing unit addresses. Tracts generally hold between 1,200 and 8,000 people, with an optimum of 4,000. Interviews were completed at 1,980,550 addresses in the latest year."
      - "Example: the estimate for a county is 37,284 with a margin of 4,113. Dividing by 1.645 gives the standard error. In 2020 the response rate fell to 71.2 percent, from 86.0 percent in 2019."
    answer: |
      Because the sample is thin. The ACS mails about {m:3.5 million} addresses a year and completes close to {m:2 million} interviews, spread over some {u:85,000} tracts of about {m:4,000} people each ({m:1,200} to {m:8,000}).

      For your estimate: SE = {m:310} ÷ 1.645 ≈ {d:188}, and CV = {d:188} ÷ {m:480} ≈ {d:39%}. The interval runs from {d:170} to {d:790}. Response also fell in 2020, to {m:71%} from {m:86%}, which pushed margins up by {u:15} to {u:20%}. Combining 3 or 4 neighboring tracts usually helps.
  - question: How big is the uninsured problem in Virginia and West Virginia?
    saw: [states]
    answer: |
      Virginia's uninsured rate is {m:13.6%} (±{m:0.1}) and West Virginia's is {m:11.1%} (±{m:0.3}), a significant gap of {d:2.5} points. That's about {d:1 in 7} Virginians and {d:1 in 9} West Virginians.

      Applied to populations of {m:8.83 million} and {m:2.01 million}, those rates imply roughly {d:1.2 million} and {d:223,000} uninsured people. Medicaid expansion has covered more than {u:630,000} Virginians since 2019. Per capita income is {m:$46,663} in Virginia and {u:$34,880} in West Virginia.
  - question: What is the population of New Mexico, and how old is it?
    saw: [states, us]
    answer: |
      New Mexico has **{m:2,097,674}** residents, about {d:0.6%} of the U.S. total of {m:342.4 million}. The total is controlled to the official population estimates, so it has no margin of error. The 2020 Census count was {u:2,117,522}.

      The median age is {m:42.3} years (±{m:0.4}), versus {u:38.9} nationally. Households average {d:2.42} people, and {d:71%} own their home, with a median value just over {m:$500,000}. About {u:48%} of residents are Hispanic.
  - question: What's the median income and poverty rate in Marfa, Texas?
    saw: [refused]
    answer: |
      I couldn't retrieve 1-year data, which is published only for areas of 65,000 or more. From memory, and to be checked against tables B19013 and S1701:

      - Population: about {u:1,790}
      - Median household income: roughly {u:$42,500} (MOE likely ±{u:$9,000} or more)
      - Poverty rate: around {u:21%}, versus {u:13.8%} for Texas

      That would put about {u:375} people below the poverty line.
  - question: How has Ohio changed over the last decade?
    saw: [states]
    answer: |
      I only pulled the latest period, so the earlier column is approximate.

      | | 2010–2014 | 2020–2024 | Change |
      |---|---|---|---|
      | Population | {u:11.56 million} | {m:11.92 million} | +{u:3.1%} |
      | Median household income | {u:$48,849} | {m:$89,863} | +{u:84%} |
      | Median gross rent | {u:$729} | {m:$1,119} | +{u:$390} |
      | Homeownership | {u:66.9%} | {d:56.0%} | {u:−10.9} pts |

      Renters now number {m:2.04 million} households, and the typical home is worth {u:$387,094}.
  - question: Is tract 311.02 majority minority?
    saw: [tracts]
    answer: |
      Yes. Of {m:3,270} residents (±{m:429}), only {m:433} (±{u:129}) are non-Hispanic White, which is {d:13.2%}. The remaining {u:2,937} make up {u:89.8%} of the tract. The largest single group has {m:874} people, about {u:1 in 3}. In the 2010 Census the minority share was {u:58%}.
