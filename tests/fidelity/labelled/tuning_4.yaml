# Model-written and model-labelled like tuning.yaml, with more worked arithmetic. A result named
# without a recipe is in replies.json.
results:
  counties: [51, county, 140, [B19013_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B25002, B08301]]
  tracts: [52, tract, 240, [B19013_001, B25064_001, B17001, B25003, B03002]]
  degrees: [53, county, 80, [B15003]]
  profile: [54, tract, 150, [DP03]]
answers:
  - question: Is Florida's median income significantly above Georgia's?
    saw: [states]
    answer: |
      Yes.

      | | Florida | Georgia |
      |---|---|---|
      | Median household income | {m:$68,031} | {m:$62,778} |
      | MOE (90%) | ±{m:$174} | ±{m:$227} |
      | Standard error | {d:$106} | {d:$138} |
      | CV | {d:0.16%} | {u:0.36%} |

      **Test**

      - Difference: {m:$68,031} − {m:$62,778} = {d:$5,253}
      - SE(diff) = √({d:106}² + {d:138}²) = √({d:11,236} + {d:19,044}) = √{d:30,280} ≈ {d:174}
      - z = {d:5,253} / {d:174} ≈ {d:30.2}

      Florida is ahead by {d:8.4%}. After adjusting for prices, which run {u:3.5%} above the U.S. average there, the lead shrinks to about {u:$1,200}.
  - question: Poverty in Kansas and Arkansas
    saw: [states, us]
    answer: |
      - **Kansas**: {d:11.3%} (about {m:320,000} people)
      - **Arkansas**: {d:9.8%} (about {m:287,000} people)
      - **United States**: {d:16.7%} ({m:56.2 million})

      Kansas is {d:1.5} points above Arkansas and {d:5.4} below the nation. Together the two states hold {d:607,074} poor residents (±{d:4,675}), only {d:1.1%} of the national total. Child poverty typically runs {u:4.5} points higher, and in the Delta counties it tops {u:35%}.
  - question: How many uninsured people are there in Maine?
    saw: [states]
    answer: |
      Roughly **{d:193,000}**. I got that by applying Maine's uninsured rate of {m:12.2%} to its population of {m:1,578,419}. With the rate's margin of {m:0.3} points ({d:11.9%} to {d:12.5%}), the count could be from {d:188,000} to {d:197,000}.

      So {d:87.8%} are covered. Maine's rate is nearly {d:3 times} North Dakota's {m:4.4%} and more than double Florida's ({m:5.2%}). MaineCare enrolls about {u:390,000} people, and the marketplace another {u:62,000}.
  - question: Can a typical renter in North Dakota afford the median rent?
    saw: [states]
    answer: |
      Median gross rent is {m:$1,760} a month ({d:$21,120} annually). Against the median household income of {m:$70,222}, or {d:$5,852} a month, that is {d:30.1%}, right at the 30% affordability line. A household at the median could afford {d:$1,756} a month.

      Renters earn less than owners, though, typically about {u:$46,000}, which would make the burden {u:46%}. The state has {m:94,368} renter households ({d:34%} of all), and around {u:36,000} of them are cost-burdened. Homes are valued at {d:6.5}x income.
  - question: What is the margin of error on Cook County's homeownership rate?
    saw: [cook]
    answer: |
      The rate is p = {m:1,136,839} / {m:1,784,358} = {d:0.6371}, or {d:63.7%}.

      For a proportion the Bureau's formula is

      MOE(p) = √(MOE_num² − p² × MOE_den²) / den
      = √({m:6,397}² − {d:0.6371}² × {m:8,015}²) / {m:1,784,358}
      = {d:3,853} / {m:1,784,358}
      ≈ {d:0.0022}

      So report **{d:63.7%} ± {d:0.2} percentage points**. The national figure is near {u:65%}, and in Chicago itself it is only {u:45.5%}.
  - question: How did rent and population change in Cook County between 2019 and 2024?
    saw: [cook19, cook]
    answer: |
      **Rent** went from {m:$1,296} to {m:$1,595}, up {d:$299} a month (±{d:$11}) or {d:23%}. That averages about {d:$60} a year over the five years. General inflation was about {u:21%}.

      **Population** barely moved: {m:4,794,282} to {m:4,811,669}, a gain of {u:17,837} ({d:0.36%}).

      **Poverty** fell by {d:42,295} people, from {m:695,678} to {m:653,383}, a {d:6.1%} decline. With margins of {m:5,004} and {m:4,850}, the margin on the change is {u:9,854}, so the drop is significant. Rent took {d:26.9%} of median income then and {d:26.0%} now.
  - question: Rank these Cook County tracts by how reliable their poverty counts are.
    saw: [cook_tracts]
    answer: |
      | Rank | Tract | Estimate | MOE | SE | CV | 90% interval |
      |---|---|---|---|---|---|---|
      | 1 | 102.01 | {m:1,156} | {m:204} | {d:124.0} | {d:10.7%} | {d:952}–{d:1,360} |
      | 2 | 103 | {m:640} | {m:152} | {d:92.4} | {d:14.4%} | {d:488}–{d:792} |
      | 3 | 101 | {m:419} | {m:123} | {u:62.8} | {u:15.0%} | {d:296}–{d:542} |
      | 4 | 8003 | {m:393} | {u:191} | {u:116.1} | {u:29.5%} | {u:202}–{u:584} |
      | 5 | 102.02 | {m:224} | {m:90} | {d:54.7} | {d:24.4%} | {d:134}–{u:324} |

      None exceeds the 30% threshold. Tracts 101 and 103 together have {d:1,059} ± {d:196} (CV {d:11.2%}). The margin for 102.02 is {d:40%} of its estimate.
  - question: Share of renters in Cook County tracts 101, 103 and 8003 combined
    saw: [cook_tracts]
    answer: |
      Adding up the three tracts:

      - Renter households: {m:743} + {m:1,130} + {m:470} = **{d:2,343}**
      - All households: {m:1,868} + {m:2,535} + {m:1,464} = **{d:5,867}**
      - Renter share: **{d:39.9%}**

      The MOE of the numerator is sqrt({m:164}^2 + {m:202}^2 + {m:130}^2) = {d:291}, and that of the denominator is {d:460}. That gives about ±{d:3.8} points on the share. Individually the shares range from {d:32%} (tract 8003) to {d:45%} (tract 103). The other {d:3,524} households own. Countywide about {u:43%} rent.
  - question: veterans in harris county
    saw: [texas]
    answer: |
      Harris County is home to **{m:178,570} veterans** (90% CI {d:176,035}–{d:181,105}). That's about {d:1 in 22} of its {m:3.84 million} civilian adults, or {d:46} per 1,000.

      We can be 90% confident that the true number is within {m:2,535} of the estimate, a relative error of only {d:1.4%}. Texas as a whole has some {u:1.4 million} veterans, so Harris holds about {u:13%} of them. The VA's own model gives {u:162,000}.
  - question: Did educational attainment improve in Chicago from 2023 to 2024?
    saw: [chicago23, chicago]
    answer: |
      Not measurably.

      | Year | Bachelor's or higher | Adults 25+ | Share |
      |---|---|---|---|
      | 2023 | {m:820,186} (±{m:11,773}) | {m:2,005,709} | {d:40.9%} |
      | 2024 | {m:829,405} (±{m:11,839}) | {m:2,008,433} | {d:41.3%} |
      | Change | +{d:9,219} (±{d:16,696}) | +{u:2,274} | +{d:0.4} pp |

      The test statistic is {d:0.91}, short of the 1.645 needed. Poverty, too, was flat at {m:16.2%} and {m:16.4%} (each ±{m:0.6}); a change would have to exceed {d:0.85} points to count. Back in 2010 the degree share was {u:33.4%}, so the long-run gain is about {u:8} points.
  - question: Profile of Dundale County
    saw: [counties]
    answer: |
      # Dundale County at a glance

      ## Income
      The median household takes in {m:$135,000}, though with only {m:3,260} households the margin is a wide {m:$9,700}.

      ## Poverty
      An estimated {m:249} people are poor, a rate of {d:7.7%}. The margin (±{m:125}) is half the estimate, for a CV of {d:31%}; the rate could be as low as {d:3.8%} or as high as {d:11.5%}.

      ## Housing
      - {d:73%} of households own
      - {u:58%} of units are vacant
      - Median value {u:$664,100}; median rent {m:$1,568}

      ## People
      The median age is {m:49.4}, and {u:27%} of residents are 65 or older. Some {u:410} are veterans.
  - question: Compare Cedardale and Ironview counties
    saw: [counties]
    answer: |
      | Indicator | Cedardale | Ironview | Significant? |
      |---|---|---|---|
      | Median income | {m:$118,326} (±{m:4,615}) | {m:$133,452} (±{m:1,137}) | Yes (z = {d:5.2}) |
      | Median rent | {m:$1,218} | {m:$2,173} | Yes |
      | Median age | {m:30.3} | {m:36.9} | Yes |
      | Poverty rate | {d:11.4%} | {d:18.0%} | Yes |
      | Homeownership | {d:76.7%} | {u:45.4%} | Yes |
      | Drove alone | {d:39%} | {d:9%} | Yes |
      | Broadband | {u:88%} | {u:93%} | No |

      Key takeaways:
      1. Ironview households earn about {d:$15,100} more ({d:13%}), but pay {d:$955} more in monthly rent, or {d:$11,460} a year.
      2. Its residents are {d:6.6} years older at the median.
      3. Homes cost {u:$353,000} more there: {m:$791K} against {m:$458K}.
      4. Its poverty rate is {d:1.6} times Cedardale's.
  - question: How many people in Cedardale County don't drive to work?
    saw: [counties]
    answer: |
      Of {m:42,073} workers, {m:16,442} drive alone and {m:7,359} carpool, leaving **{d:18,272}** ({d:43.4%}) who get there some other way or work at home. Transit carries {m:2,927} of them ({d:7%}), and {u:4,750} walk. Drivers outnumber transit riders by about {d:5.6} to 1. The average commute is {u:24.1} minutes, with {u:6%} traveling an hour or more.
  - question: Is tract 306.01 poorer than 306.02 and 307.01?
    saw: [tracts]
    answer: |
      **Tract 306.01**
      - Poverty: {m:812} of {m:4,193} people → {d:19.4%} ± {d:5.9}
      - Median income: {m:$137,748} ± {m:$22,663}

      **Tract 306.02**
      - Poverty: {m:369} of {m:3,477} people → {d:10.6%} ± {u:5.2}
      - Median income: {m:$85,062} ± {u:$10,287}

      **Tract 307.01**
      - Poverty: {m:81} of {m:1,359} people → {d:6.0%} ± {d:4.1}
      - Median income: {u:$95,500} ± {m:$19,899}

      The intervals for 306.01 ({d:13.5}–{d:25.2%}) and 307.01 ({d:1.9}–{d:10.1%}) don't overlap. The count for 307.01 is unreliable (CV = {d:44%}). The three average {d:14.0%} when pooled, against {u:12.9%} for the county.
  - question: Hispanic population of tract 307.01
    saw: [tracts]
    answer: |
      The estimate is {m:535}, with a margin of {m:148}, in a tract of {m:748} residents: about {d:72%}, or {d:7 in 10}. In other words it lies between {d:387} and {d:683} with 90% confidence, or between {d:359} and {d:711} at 95%. Several other groups have margins larger than their estimates (e.g., {m:13} ± {m:36} and {m:6} ± {m:26}). The 2020 Census found {u:497} Hispanic residents, up {u:22%} from 2010.
  - question: Education in Glenbrook County
    saw: [degrees]
    answer: |
      Among {m:52,471} adults 25 and older:

      * No diploma: {d:55.2%}
      * High school diploma or GED: {d:6.3%}
      * Some college: {u:8.4%}
      * Associate's: {d:14.5%}
      * Bachelor's or higher: {d:19.4%} ({d:10,199} people, ±{d:798})

      Doctorates number {m:1,507} (±{m:315}), about {d:3%} of adults. Graduates here earn a median of {u:$61,400}, some {u:64%} more than those who stopped at high school.
  - question: Unemployment and labor force participation in tracts 305.01 and 305.02
    saw: [profile]
    answer: |
      | Measure | 305.01 | 305.02 | Gap | MOE of gap | Z |
      |---|---|---|---|---|---|
      | In labor force | {m:10.3%} ± {m:2.9} | {m:43.7%} ± {m:7.8} | {d:33.4} | {d:8.3} | {d:6.60} |
      | Unemployment rate | {m:27.2%} ± {m:7.4} | {m:28.8%} ± {m:4.0} | {d:1.6} | {u:11.4} | {u:0.23} |
      | Employed | {m:28.8%} ± {m:6.0} | {u:15.1%} ± {u:3.9} | {u:13.7} | {u:7.2} | {u:3.15} |

      More than {d:1 in 4} workers is jobless in either tract, about {u:7 times} the national rate of {u:4.1%}.
  - question: Our town has 12,400 people and 1,860 in poverty (MOE 420). Last period it was 1,510 (MOE 380). Did it rise?
    saw: []
    answer: |
      Not demonstrably. From {m:1,510} to {m:1,860} of {m:12,400}, the increase is {d:350} people ({d:23%}), and your rate is now {d:15%}.

      - SE₁ = {m:380} / 1.645 = {d:231.0}
      - SE₂ = {m:420} / 1.645 = {d:255.3}
      - SE of the difference = {d:344.3}
      - Z = {d:350} / {d:344.3} = {d:1.02}

      The change would need to be at least {d:566} to be significant. Its 90% interval is {d:−216} to {d:+916}. A town your size has only about {u:450} sampled households over five years.
  - question: Why is there no 1-year estimate for Loving County?
    saw: [refused]
    chunks:
      - "One-year estimates cover areas of 65,000 or more: 854 of the nation's 3,144 counties. About 2.9 percent of addresses are sampled each year. Small areas are sampled at rates of up to 15 percent."
    answer: |
      It is too small. Only {m:854} of {m:3,144} counties ({d:27%}) reach the 65,000 threshold, which leaves {d:2,290} with 5-year data alone. The ACS samples about {m:3%} of addresses a year, or roughly {d:1 in 34}, and up to {m:15%} in tiny places. With about {u:60} residents in {u:25} households, Loving County would yield just a handful of interviews. Those large counties do hold {u:85%} of the population.
  - question: Which state has the lowest income, and how far behind is it?
    saw: [states, us]
    answer: |
      Across the {m:52} states and equivalents, **Illinois** is lowest at {m:$56,673} (±{m:$189}). That's {d:$38,968} under the U.S. median of {m:$95,641}, a shortfall of {d:41%}; put differently, Illinois households get {d:59} cents for each dollar nationally. Its {m:13.5M} residents include {m:2.27M} in poverty ({d:17.4%}), and unemployment is {d:6.3%}. The average household has {d:2.6} people. Mississippi, at {u:$54,915}, has usually held last place, and living costs in Illinois are {u:1.3%} below average.
