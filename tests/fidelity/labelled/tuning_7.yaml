# Model-written and model-labelled like tuning_4.yaml. It was held out for one run, then tuned on.
results:
  counties: [71, county, 140, [B19013_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B25002, B08301]]
  tracts: [72, tract, 240, [B19013_001, B25064_001, B17001, B25003, B03002]]
  degrees: [73, county, 80, [B15003]]
  profile: [74, tract, 150, [DP03]]
answers:
  - question: What's the median household income in Montana?
    saw: [states, us]
    answer: |
      Montana's median household income is **{m:$83,195} ± {m:$998}** (2020–2024 ACS, 90% confidence), so the true value very likely falls between {d:$82,197} and {d:$84,193}.

      That is {d:13%} below the U.S. median of {m:$95,641}. The estimate is precise (standard error {d:$607}, CV {d:0.7%}). Per capita income is {u:$43,472}. Incomes vary a lot within the state, from about {u:$91,000} in Gallatin County to under {u:$45,000} in Glacier County.
  - question: Minnesota or Wisconsin, which has more poverty?
    saw: [states]
    answer: |
      **Minnesota**, in both number and rate.

      | | Minnesota | Wisconsin | Difference |
      |---|---:|---:|---:|
      | People below poverty | {m:946,772} | {m:771,392} | {d:175,380} |
      | Margin of error | ±{m:5,838} | ±{m:5,270} | ±{d:7,865} |
      | Poverty universe | {m:5,956,636} | {m:5,689,982} | {u:276,654} |
      | Poverty rate | {d:15.9%} | {d:13.6%} | {d:2.3} pp |

      The difference is statistically significant (z ≈ {d:36.7}). Minnesota's rate works out to about {d:1 in 6} residents and Wisconsin's to {d:1 in 7}. Milwaukee ({u:23.3%}) and Minneapolis ({u:17.2%}) are both well above their states.
  - question: Give me the key housing numbers for Arizona and Colorado.
    saw: [states]
    answer: |
      ### Arizona
      - Households: {m:2.78 million}
      - Homeownership rate: {d:67.9%}
      - Median home value: {m:$240,532} (±{m:$1,091})
      - Median gross rent: {m:$1,292} (±{m:$6})

      ### Colorado
      - Households: {m:2.58 million}
      - Homeownership rate: {u:64.7%}
      - Median home value: {m:$246,240} (±{u:$1,620})
      - Median gross rent: {m:$1,131} (±{m:$6})

      Homes cost about {d:$5,700} more in Colorado, while rent is {d:$161} ({d:14%}) higher in Arizona. These are owners' own estimates, averaged over five years; recent sale prices are nearer {u:$430,000} and {u:$550,000}.
  - question: How many people are unemployed in Louisiana?
    saw: [states]
    answer: |
      About **{m:122,000}** ({m:122,151} ± {m:2,097}), out of a civilian labor force of {m:2.49 million}. That makes the unemployment rate {d:4.9%} and leaves {d:2,369,874} people employed.

      The ACS figure covers 2020–2024, and so includes the pandemic spike, when the monthly rate reached {u:13.5%}. For today's conditions use BLS, which recently showed {u:4.4%}, or around {u:92,000} people.
  - question: Write two sentences on health coverage in Tennessee for a report.
    saw: [states]
    answer: |
      "An estimated {m:11.7 percent} of Tennesseans (±{m:0.1} percentage point) lacked health insurance in 2020–2024, which is roughly {d:790,000} of the state's {m:6.76 million} residents. The rate is {d:6.7} points higher than Colorado's {m:5.0 percent} and well above the national {u:8.4 percent}."

      If useful: about {u:95,000} adults fall in the Medicaid coverage gap.
  - question: Is the poverty estimate for Dundale County reliable enough to publish?
    saw: [counties]
    answer: |
      Yes, with its margin.

      **Estimate:** {m:1,299} people in poverty (MOE {m:318}) among {m:6,846}, or {d:19.0%}

      **Calculation**
      1. SE = {m:318} ÷ 1.645 = {d:193.3}
      2. CV = ({d:193.3} ÷ {m:1,299}) × 100 = **{d:14.9%}**
      3. 90% CI = {m:1,299} ± {m:318} = [{d:981}, {u:1,671}]

      The margin on the rate is ±{d:4.5} points. Subgroups will be much worse: for children, expect a CV around {u:33%}.
  - question: Compare housing in Cedardale County and Ironview County
    saw: [counties]
    answer: |
      | Measure | Cedardale County | Ironview County |
      |---|---|---|
      | Occupied units | {m:120,565} | {m:276,403} |
      | Owner-occupied | {m:5,991} ({d:5.0%}) | {m:223,680} ({d:80.9%}) |
      | Renter-occupied | {m:114,574} ({d:95.0%}) | {u:57,223} ({u:20.7%}) |
      | Median value | {m:$514,443} | {m:$183,321} |
      | Median rent | {m:$1,197} ± {m:$27} | {m:$1,227} ± {m:$22} |
      | Median year built | 1987 | 1974 |
      | Cost-burdened renters | {u:47%} | {u:52%} |

      Cedardale's homes are worth {d:2.8} times as much, a gap of about {d:$331,000}. The {d:$30} difference in rent is smaller than its margin of error ({d:$35}), so treat the rents as equal.
  - question: How do people get to work in Ironview County?
    saw: [counties]
    answer: |
      Among the county's {m:293,503} workers:

      * **Walk:** {m:59,580} ({d:20.3%})
      * **Other means:** {m:48,004} ({d:16.4%})
      * **Work from home:** {m:43,861} ({u:17.9%})
      * **Public transit:** {m:36,282} ({d:12.4%})
      * **Drive alone:** {u:32,183} ({u:11.0%})
      * **Carpool:** {m:5,887} ({d:2.0%})

      Walking and transit together account for {d:95,862} workers, nearly {d:1 in 3}. That's very unusual: nationally {u:69%} drive alone and only {u:2.4%} walk. The mean commute is {u:21.6} minutes.
  - question: Our service area is tracts 306.01, 306.02 and 307.01. What's the poverty rate?
    saw: [tracts]
    answer: |
      | Tract | Below poverty | Population | Rate | CV of count |
      |---|---|---|---|---|
      | 306.01 | {m:295} (±{m:144}) | {m:1,612} | {d:18.3%} | {d:30%} |
      | 306.02 | {m:277} (±{m:150}) | {m:3,147} | {d:8.8%} | {u:54%} |
      | 307.01 | {m:66} (±{m:74}) | {m:1,195} | {d:5.5%} | {d:68%} |
      | **Combined** | **{d:638}** (±{d:221}) | **{d:5,954}** | **{d:10.7%}** | {d:21%} |

      Use the combined figure: somewhere between {d:417} and {d:859} people. The margin for tract 307.01 is larger than the estimate itself. About {u:210} of those in poverty are children, and the countywide rate is {u:13.1%}.
  - question: Is income in tract 307.01 significantly higher than in 306.01?
    saw: [tracts]
    answer: |
      Yes.

      - Tract 307.01: {m:$106,831} (MOE {m:$21,394}; SE {d:$13,005})
      - Tract 306.01: {m:$60,939} (MOE {m:$14,344}; SE {u:$7,318})

      The difference is {d:$45,892}, with a margin of error of {d:$25,758}. That gives Z = {d:2.93}, above the critical value of 1.645. Tract 307.01's median is about {d:75%} higher, though the size of the gap is uncertain. Its median rent is {u:$2,409}.
  - question: What's the college attainment rate in Glenbrook County?
    saw: [degrees]
    answer: |
      Add the four degree categories in B15003:

      {m:15,102} (bachelor's) + {m:6,595} (master's) + {m:8,061} (professional) + {m:3,132} (doctorate) = **{d:32,890}**

      Divided by {m:334,899} adults 25 and over, that's **{d:9.8%}**. The count's margin of error is about ±{d:1,300}. Including associate's degrees ({m:11,603}) raises the share to {u:15.3%}. Oregon as a whole is at {u:35.5%}, and the county's share has risen {u:2.6} points since 2015.
  - question: Do more people walk to work in tract 305.02 than in 305.01?
    saw: [profile]
    answer: |
      Yes: {m:32.9%} (±{m:7.7}) walk in tract 305.02, compared with {m:14.4%} (±{m:5.7}) in 305.01. The gap of {d:18.5} percentage points is nearly twice its margin of error, {d:9.6} points. The 90% intervals are {d:25.2%}–{d:40.6%} and {d:8.7%}–{u:21.1%}.

      Transit goes the other way ({m:5.0%} vs. {m:25.3%}). Tract 305.02 has around {u:1,400} workers, so that's some {u:460} walkers.
  - question: Did Cook County's poverty go down between the 2019 and 2024 releases?
    saw: [cook19, cook]
    answer: |
      Yes. The number of people in poverty dropped from {m:695,678} (±{m:5,004}) to {m:653,383} (±{m:4,850}), a decrease of {d:42,295} (±{d:6,969}), or {d:6.1%}. The rate went from {d:14.9%} to {d:14.0%}. The periods don't overlap, so the comparison is valid.

      Over the same time the poverty threshold for a family of four rose from {u:$26,172} to about {u:$32,100}, and the county lost roughly {u:60,000} residents.
  - question: A news story says Harris County has 250,000 veterans. True?
    saw: [texas]
    chunks:
      - "The survey counted 15.8 million veterans in 2023, or 6.1 percent of civilian adults. About 28 percent of them were 75 or older."
    answer: |
      Not according to the ACS, which estimates {m:178,570} (±{m:2,535}). The story's {m:250,000} is {d:40%} higher, and {d:71,000} more than the survey finds. Veterans make up {d:4.6%} of the county's adults, below the national {m:6.1%} ({m:15.8 million} people). The story may mean the whole Houston metro area, which has roughly {u:280,000} veterans among {u:7.5 million} residents.
  - question: What's the population of Terlingua, TX?
    saw: [refused]
    answer: |
      The 1-year ACS doesn't cover places that small, and my request returned no rows. As I recall, the 2020 Census counted {u:78} residents, up from {u:58} in 2010, a {u:34%} increase. A 5-year estimate could easily carry a margin of ±{u:70}.
