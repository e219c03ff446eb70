# Model-written and model-labelled like tuning_4.yaml, on other results.
results:
  counties: [61, county, 140, [B19013_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B25002, B08301]]
  tracts: [62, tract, 240, [B19013_001, B25064_001, B17001, B25003, B03002]]
  degrees: [63, county, 80, [B15003]]
  profile: [64, tract, 150, [DP03]]
answers:
  - question: I'm moving from Oregon to Washington. How do they compare?
    saw: [states]
    answer: |
      ## Oregon vs. Washington (ACS 5-year, 2020–2024)

      | | Oregon | Washington |
      |---|---|---|
      | Population | {m:4.05M} | {m:7.80M} |
      | Median household income | {m:$64,385} | {m:$82,352} |
      | Median home value | {m:$325,670} | {u:$272,050} |
      | Median gross rent | {m:$1,389} | {m:$1,108} |
      | Poverty rate | {d:15.8%} | {d:10.9%} |
      | Unemployment rate | {d:3.5%} | {u:5.8%} |
      | Uninsured | {m:10.5%} | {m:8.4%} |

      **What stands out**

      - Washington has nearly twice the population ({d:1.9}×) and incomes about {d:28%} higher.
      - You'd save around {d:$280} a month on rent, or about {d:$3,400} a year.
      - Poverty is {d:4.9} points lower.
      - Washington has no income tax, whereas Oregon's top rate is {u:9.9%}; its sales tax, though, averages {u:9.4%}.
      - Seattle is another matter, with rents near {u:$2,000}.
  - question: What percent of Alabama households own their home?
    saw: [states]
    answer: |
      **{d:69.9%}** of Alabama's occupied housing units are owner-occupied ({m:1,260,354} of {m:1,802,373}), so about {d:7 in 10} households own and {d:30.1%} rent.

      The margins are small (±{m:6,736} and ±{m:8,055}, respectively), giving a 90% interval of roughly {d:69.7%}–{d:70.1%}. That's about {u:5} points above the U.S. rate of {u:65.2%}. Roughly {u:13%} of homes in the state are manufactured housing.
  - question: poverty puerto rico vs dc
    saw: [states]
    answer: |
      Puerto Rico: {m:359,680} people below the poverty line, or {d:12.8%}.
      District of Columbia: {m:63,218} people, or {d:9.2%}.

      Puerto Rico has {d:5.7} times as many poor residents, and its rate is {d:3.6} percentage points higher. This looks surprisingly low: published figures for the island are usually around {u:42%}, with a median income near {u:$25,000} rather than the {m:$73,297} returned here, so verify before citing. DC's child poverty rate is about {u:21%}.
  - question: Is Nevada's income really different from New York's?
    saw: [states]
    answer: |
      It's borderline, but yes.

      $$SE_{NV} = \frac{{m:486}}{1.645} = {d:295.4}, \quad SE_{NY} = \frac{{m:190}}{1.645} = {d:115.5}$$

      $$Z = \frac{{m:70,729} - {m:70,113}}{\sqrt{{d:295.4}^2 + {d:115.5}^2}} = \frac{{d:616}}{{d:317.2}} \approx {d:1.94}$$

      That clears 1.645 but not 1.96. In practical terms the gap is under {d:1%} of either median, or about {d:$51} a month. The intervals ({d:$69,627}–{d:$70,599} and {d:$70,539}–{u:$70,991}) overlap slightly, which is why overlap isn't a valid test.
  - question: Summarize Utah for a press release
    saw: [states]
    answer: |
      Utah is home to more than {m:3.6 million} people in {m:1.33 million} households. The typical household earns {m:$76,264}, and per capita income is {m:$51,051}. Just over half of households ({d:53%}) own their homes, which have a median value of {m:$527,200}, almost {d:7 times} the median income.

      Some {m:561,000} Utahns, nearly {d:1 in 6}, live in poverty. Of {m:1.83 million} people in the labor force, {u:98,432} are unemployed, a rate of {u:5.4%}. The state has grown {u:18.4%} since 2010, and {u:28%} of its residents are children. The median age is {u:31.7}.
  - question: How many vacant homes does Ironview County have?
    saw: [counties]
    answer: |
      Ironview County has an estimated **{m:491} vacant units** out of {m:3,209}, for a vacancy rate of **{d:15.3%}**.

      ⚠️ **Reliability:** the margin of error is ±{m:191}, or {d:39%} of the estimate (CV ≈ {d:24%}). The real number could be anywhere from {d:300} to {d:682}, i.e. a rate of {d:9}–{d:21%}.

      Perhaps {u:180} of these are seasonal. A healthy rental market has a vacancy rate of {u:5}–{u:8%}, and Oregon's overall rate is {u:7.4%}.
  - question: Rent burden in Dundale, Cedardale and Ironview counties
    saw: [counties]
    answer: |
      | County | Median rent | Annual rent | Median income | Rent ÷ income | Renter households |
      |---|---|---|---|---|---|
      | Dundale | {m:$1,942} | {d:$23,304} | {m:$114,883} | {d:20.3%} | {m:5,348} |
      | Cedardale | {m:$2,009} | {d:$24,108} | {m:$94,098} | {d:25.6%} | {m:475} |
      | Ironview | {m:$1,796} | {u:$21,252} | {m:$90,510} | {u:22.7%} | {u:1,150} |

      Cedardale is the least affordable by this measure. Its rent is only {d:$67} above Dundale's, though, and with margins of ±{m:$140} and ±{m:$104} that isn't significant (the difference would need to top {d:$174}). Renters' own incomes are lower, often by {u:40%}, so use table B25070, which shows {u:51%} of Oregon renters are burdened.
  - question: What share of Dundale County is in poverty? I need it for a CDBG application.
    saw: [counties]
    answer: |
      **Poverty rate: {d:24.2%}** (±{d:3.8} points)

      | Item | Estimate | 90% MOE |
      |---|---|---|
      | Population with poverty status | {m:10,805} | {m:451} |
      | Below poverty level | {m:2,615} | {m:429} |
      | At or above | {d:8,190} | {d:622} |

      Even the low end of the interval ({d:20.4%}) is above {u:19.5%}, last decade's figure. Note that CDBG uses HUD's low- and moderate-income data, where the bar is {u:51%} of residents. The count's CV is {u:16.4%}, and the county's median income is {m:$114,900}.
  - question: Put tracts 306.01, 306.02 and 307.01 together. How many renters and how many poor?
    saw: [tracts]
    answer: |
      **Renter households:** {m:744} + {m:705} + {m:441} = {d:1,890}, MOE = √({m:222}² + {m:127}² + {m:192}²) ≈ ±{d:320}

      **People in poverty:** {m:389} + {m:68} + {m:237} = {u:794}, MOE = √({m:136}² + {m:55}² + {m:98}²) ≈ ±{d:176}

      Renters are {d:44%} of the area's {d:4,298} households ({m:1,207}, {m:1,286} and {m:1,805}). The combined CV for renters is {d:10.3%}, an improvement on {d:26%} for tract 307.01. Don't simply add the margins, which would give {d:541}. The area spans about {u:4.2} square miles and has some {u:9,800} residents.
  - question: Which is richer, tract 306.02 or 306.01?
    saw: [tracts]
    answer: |
      Tract 306.01 looks richer: {m:$71,854} versus {m:$48,540}, a gap of {d:$23,314} ({d:48%}). The margins are big, ±{m:$12,450} and ±{m:$13,748}, so the margin on the gap is ±{d:$18,548}, and the true gap is between {d:$4,800} and {d:$41,900}. With Z = {d:2.07} it is significant.

      Oddly, 306.01 also has the higher poverty rate ({d:25%} vs. {d:7%}), which may reflect a student population; about {u:35%} of residents are in their twenties. Rents are similar at {m:$1,162} and {u:$1,039}.
  - question: Racial makeup of tract 307.01
    saw: [tracts]
    answer: |
      Out of {m:990} residents:

      | Group | Count | Share | Note |
      |---|---|---|---|
      | Hispanic | {m:533} ± {m:134} | {d:53.8%} | usable |
      | White | {m:177} ± {m:80} | {d:17.9%} | CV {d:27%} |
      | Asian | {m:175} ± {u:142} | {d:17.7%} | CV {u:49%} |
      | Black | {m:50} ± {m:47} | {u:6.1%} | unreliable |
      | All others | {d:55} | {d:5.6%} | unreliable |

      The Hispanic share is about {u:3.6} times Oregon's {u:14.9%}.
  - question: How many Glenbrook County adults have a graduate degree?
    saw: [degrees]
    answer: |
      About **{d:4,870}**, or {d:7.3%} of the {m:66,518} adults 25 and over:

      - Master's: {m:803} (±{m:204})
      - Professional school: {m:3,473} (±{m:409})
      - Doctorate: {m:597} (±{m:150})

      The combined margin is ±{d:481} (adding them straight would overstate it). Another {u:1,621} hold only a bachelor's. Nationally {u:14%} of adults have a graduate degree, and the county's share was {u:6.2%} ten years ago.
  - question: Transit use in tracts 305.01 and 305.02
    saw: [profile]
    answer: |
      In tract 305.01, {m:18.7%} of workers (±{m:3.9} points) take transit; in 305.02 it's {m:47.7%} (±{m:10.3}). The second is about {d:2.6} times the first, and the {d:29}-point difference is well outside the combined margin of {d:11.0}. Plausible ranges are {d:14.8}–{d:22.6%} and {u:36.4}–{d:58.0%}. Walking accounts for {m:12.7%} and {m:5.2%}. In the metro area only {u:4.4%} ride transit, and ridership is still {u:30%} below 2019.
  - question: What's the US poverty rate and how many people is that?
    saw: [us]
    answer: |
      According to the 2020–2024 ACS, **{m:56.2 million}** Americans (±{m:45,000}) were below the poverty line: **{d:16.7%}** of the {m:335.6 million} for whom status is determined. The remaining {d:6.8 million} of the {m:342.4 million} total live in dorms, prisons and the like.

      The official rate comes from the CPS, and was {u:11.1%} ({u:36.8 million} people) in 2023; the Supplemental Poverty Measure was {u:12.9%}. The threshold for a single adult is about {u:$15,500}.
  - question: How many people in Chicago are foreign born or have no degree?
    saw: [chicago]
    answer: |
      * **Foreign born:** {m:435,718} ± {m:8,581}, which is {d:15.3%} of the population. The standard error is {d:5,216} and the CV {d:1.2%}.
      * **Native born:** {d:2,403,874} ({d:84.7%}).
      * **No bachelor's degree:** {u:1,197,028} of {m:2,008,433} adults ({u:59.6%}).

      About {u:47%} of immigrants are naturalized citizens, and an estimated {u:180,000} are undocumented, which the ACS doesn't ask. With poverty at {m:16.4%}, that's approximately {d:466,000} of {m:2,839,592} residents.
