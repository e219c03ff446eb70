# Model-written and model-labelled like tuning_4.yaml, on other results, after all tuning was done.
# Tuning the checker on these would spoil the figure that docs/checked-numbers.md gives for them.
results:
  counties: [81, county, 140, [B19013_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B25002, B08301]]
  tracts: [82, tract, 240, [B19013_001, B25064_001, B17001, B25003, B03002]]
  degrees: [83, county, 80, [B15003]]
  profile: [84, tract, 150, [DP03]]
answers:
  - question: How does Nebraska's income compare with Iowa's?
    saw: [states]
    answer: |
      Nebraska's is considerably higher.

      | Measure | Nebraska | Iowa |
      |---|---|---|
      | Median household income | {m:$86,185} (±{m:$731}) | {m:$58,583} (±{m:$406}) |
      | Per capita income | {m:$37,939} (±{m:$322}) | {u:$42,698} (±{m:$321}) |
      | Poverty rate | {d:9.6%} | {d:16.8%} |

      The gap in median household income is {d:$27,602} ({d:47%}), against a combined margin of only ±{d:$836}. Omaha, at about {u:$72,700}, and Des Moines, at {u:$63,900}, are closer together. Both states are around {u:10%} cheaper to live in than the nation.
  - question: How many Alaskans live in poverty?
    saw: [states]
    answer: |
      About **{m:112,000}**: the 2020–2024 ACS estimate is {m:112,114}, with a margin of error of ±{m:2,009} (range {d:110,105} to {d:114,123}). That's {d:17.1%} of the {m:653,950} people whose poverty status is determined, or roughly {d:1 in 6}.

      The Census thresholds ignore Alaska's cost of living; the HHS guideline for a family of four there is {u:$39,000}. Poverty among Alaska Natives is about {u:23%}.
  - question: Snapshot of Kentucky please
    saw: [states]
    answer: |
      **Kentucky, 2020–2024**

      - **Population:** {m:4.27 million}
      - **Median age:** {u:38.3} years
      - **Median household income:** {m:$79,398}
      - **Unemployment:** {d:3.6%} ({m:79,041} of {m:2,177,504} in the labor force)
      - **Homeownership:** {d:57.3%}
      - **Median rent:** {m:$1,555} a month, or {d:$18,660} a year
      - **Uninsured:** {m:8.2%} (±{m:0.2})
      - **Bachelor's degree or higher:** {u:27.0%}
      - **With a disability:** {u:17.7%}
  - question: Are there more renters in Indiana than in Kentucky, and by how much?
    saw: [states]
    answer: |
      Yes. Indiana has {m:1,052,914} renter households (±{m:6,157}) and Kentucky {m:695,925} (±{m:5,005}), so Indiana has {u:365,989} more, with a margin of ±{d:7,935}. That is about {d:1.5} times as many.

      As a share, though, Kentucky is slightly ahead: {d:42.7%} of households rent, versus {d:41.3%}. The two states together have {d:1.75 million} renter households, of the country's {u:44 million}.
  - question: What's the poverty rate in Dundale County?
    saw: [counties]
    answer: |
      **{d:8.7%} ± {d:1.2} points.**

      ```
      rate = {m:3,094} / {m:35,685} = {d:0.0867}
      SE(count) = {m:444} / 1.645 = {d:269.9}
      CV = {d:269.9} / {m:3,094} = {d:8.7%}
      ```

      The count is reliable, and lies between {d:2,650} and {u:3,583}. In 2010–2014 the rate was {u:12.6%}, so it has fallen by about {u:3.9} points.
  - question: Cedardale County vs Ironview County for a housing needs study
    saw: [counties]
    answer: |
      | | Cedardale | Ironview | Gap |
      |---|--:|--:|--:|
      | Median income | {m:$35,334} | {m:$38,082} | {d:$2,748} |
      | Median gross rent | {m:$1,276} | {m:$1,070} | {d:$206} |
      | Median home value | {m:$361,492} | {u:$430,469} | {u:$68,977} |
      | Renter share | {d:84.7%} | {d:46.2%} | {d:38.4} pts |
      | Poverty rate | {d:26.5%} | {u:19.8%} | {u:6.7} pts |

      A year's rent in Cedardale ({d:$15,312}) is {d:43%} of the median income, and a home costs {d:10.2} times that income. I'd estimate a shortfall of {u:18,000} affordable units. The income gap is significant, since the margins are just ±{m:$403} and ±{m:$452}.
  - question: commuting in ironview county
    saw: [counties]
    answer: |
      Of {m:533,334} workers, the biggest group ({m:155,957}, or {d:29.2%}) carpools. Next come walkers at {m:126,736} ({d:23.8%}) and transit riders at {u:64,043} ({u:12.7%}). Only {m:13,632} ± {m:905} work from home, about {d:1 in 39}, far under the national {u:15.2%}. The average trip is {u:25.4} minutes.
  - question: Do tracts 306.01 and 306.02 differ in median income?
    saw: [tracts]
    answer: |
      They do.

      | Tract | Estimate | MOE | SE | 90% CI |
      |---|---|---|---|---|
      | 306.01 | {m:$71,474} | ±{m:$10,286} | {d:$6,253} | {d:$61,188} – {d:$81,760} |
      | 306.02 | {m:$102,262} | ±{m:$12,895} | {u:$6,579} | {d:$89,367} – {u:$114,157} |

      The difference of {d:$30,788} is well above its margin of {d:$16,495} (z = {d:3.07}). Both CVs are low, at {d:8.7%} and {d:7.7%}. The county median is about {u:$83,500}.
  - question: Total people in poverty across tracts 306.01, 306.02 and 307.01?
    saw: [tracts]
    answer: |
      1. Tract 306.01: {m:610} ± {m:142}
      2. Tract 306.02: {m:217} ± {m:127}
      3. Tract 307.01: {m:519} ± {m:215}

      **Total: {d:1,346} ± {d:287}**, with a CV of {d:13%}. Tract 306.02 by itself is shaky (CV {d:36%}). Tract 307.01 has a poverty rate of {d:24.4%}, and tract 306.01 of {u:21.3%}. Expect roughly {u:400} of the total to be children, and {u:150} to be seniors.
  - question: How educated is Glenbrook County?
    saw: [degrees]
    answer: |
      Of {m:244,049} adults aged 25 or older, **{d:56,693} ({d:23.2%})** have at least a bachelor's degree:

      - Bachelor's: {m:6,237} (±{m:411})
      - Master's: {m:8,532} (±{u:891})
      - Professional: {m:23,123} (±{m:1,145})
      - Doctorate: {m:18,801} (±{m:964})

      Doctorate holders are {d:7.7%} of adults, remarkable next to the U.S. figure of {u:1.6%}. About {u:88%} finished high school.
  - question: unemployment in tract 305.01 compared to 305.02
    saw: [profile]
    answer: |
      Tract 305.01's unemployment rate is {m:33.1%} ± {m:10.0}, and tract 305.02's is {m:27.1%} ± {m:6.4}. The {d:6.0}-point difference is not significant, because the margin on it is {d:11.9} points (z = {u:0.51}). Tract 305.01's rate could be anywhere from {d:23.1%} to {d:43.1%}. Oregon's rate was {u:4.1%} last December.
  - question: Did Chicago's population grow in 2024?
    saw: [chicago23, chicago]
    answer: |
      The 1-year estimate rose from {m:2,827,304} in 2023 to {m:2,839,592} in 2024, an increase of {d:12,288} ({d:0.4%}). But each has a margin of about ±{m:21,900}, and the margin on the change is ±{d:30,947}, so the ACS can't show growth. Use the Population Estimates Program, which reported a gain of around {u:22,200}, to {u:2.72 million}. The city peaked at {u:3.6 million} in 1950.
