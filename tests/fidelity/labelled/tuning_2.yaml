# Model-written and model-labelled like tuning.yaml, on other results.
results:
  counties: [21, county, 150, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B25002, B08301]]
  profile: [22, tract, 220, [DP03]]
  tracts: [23, tract, 300, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B03002, B08301]]
  degrees: [24, county, 100, [B15003]]
  earlier: [25, county, 1, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001]]
  later: [26, county, 1, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001]]
answers:
  - question: median income birchdale county
    saw: [counties]
    answer: |
      # Birchdale County, OR

      | Metric | Value |
      |--------|-------|
      | **Estimate** | **{m:$83,414}** |
      | Margin of error (90%) | ±{m:$5,246} |
      | Lower bound | {d:$78,168} |
      | Upper bound | {u:$88,860} |
      | Standard error | {d:$3,189} |
      | Coefficient of variation | {d:3.8%} |
      | Geography | State 41, County 067 |

      Half of households make more than roughly {m:$83,000}. The mean is higher, at {u:$104,300}. Kingsmore County's median ({m:$118,778}) beats it by {d:$35,364}, i.e. {d:42%}.
  - question: Is poverty worse in Juniport or Birchdale?
    saw: [counties]
    answer: |
      Juniport, and the difference is real.

      **Step 1: rates**
      - Juniport: {m:5,329} ÷ {m:23,869} = **{d:22.3%}** (MOE {d:2.1} points)
      - Birchdale: {m:3,819} ÷ {m:23,953} = **{d:15.9%}** (MOE {d:0.9} points)

      **Step 2: test**
      The rates differ by {d:6.4} percentage points; the margin on that difference is {d:2.3} points. Since z = {d:4.6} exceeds 1.645, it's significant.

      Child poverty is higher still, at {u:29.8%} and {u:21.2%} respectively, and the 2023 threshold for a family of four was {u:$30,900}.
  - question: How do Kingsmore County workers commute?
    saw: [counties]
    answer: |
      Kingsmore County's {m:10.7 thousand} workers split like this:

      - Worked from home – {d:30.3%}
      - Bus – {d:25.3%}
      - Walked – {d:14.8%}
      - Carpooled – {u:17.6%}
      - Drove alone – {d:8.9%}
      - Taxi or other – {u:6.4%}

      The mean trip takes {u:27} minutes. Home workers number {m:3,239} (+/- {m:502}), up from {u:1,150} before the pandemic.
  - question: Is unemployment really higher in tract 303.02 than 303.01?
    saw: [profile]
    answer: |
      Yes. Tract 303.02 reports {m:44.2} percent (plus or minus {m:9.3}) and tract 303.01 reports {m:13.7} percent (plus or minus {m:6.1}). Their intervals, {d:34.9}–{d:53.5%} and {d:7.6}–{d:19.8%}, don't overlap; the first is over {d:3 times} the second.

      Be careful with 303.01, whose coefficient of variation is {d:27%}. Its labor force is only about {u:1,850} people and its poverty rate is {u:27.9%} (±{u:10.2}). Countywide unemployment is {u:5.3%}.
  - question: Income by tract for 311.01, 311.02, 312.01
    saw: [tracts]
    answer: |
      | Census tract | Median HH income (± MOE) | 90% CI | CV | Households |
      |---|---|---|---|---|
      | 311.01 | {m:$112,775} ± {m:$18,312} | {d:$94,463} – {d:$131,087} | {d:9.9%} | {m:2,051} |
      | 311.02 | {m:$55,617} ± {m:$9,945} | {d:$45,672} – {d:$65,562} | {u:17.9%} | {u:1,140} |
      | 312.01 | {u:$135,044} ± {u:$21,870} | {u:$113,174} – {u:$156,914} | {u:9.8%} | {m:1,824} |

      All 3 CVs are within the usual 30% limit. Tract 311.01 earns about {d:2x} what 311.02 does. You can't average medians, but the county's is {u:$88,766}.
  - question: I'm a planner. Poverty for our three-tract study area?
    saw: [tracts]
    answer: |
      Summing tracts 311.01, 311.02 and 312.01:

      ```
      below poverty = {m:774} + {m:348} + {m:471} = {d:1,593}
      universe      = {m:4,148} + {m:1,360} + {m:1,880} = {d:7,388}
      MOE           = sqrt({m:159}^2 + {m:152}^2 + {m:140}^2) = {d:261}
      ```

      The area's rate is therefore **{d:21.6%} ± {d:3.0%}**, which clears HUD's {u:20%} test only narrowly. On its own, tract 311.02 is {d:25.6%} with a margin of {u:4.4} points. Renters in tract 311.01 ({m:80}, MOE {m:90}) can't be analysed: the CV is {d:68%}.
  - question: College attainment in Millworth County?
    saw: [degrees]
    answer: |
      Just under {d:10%} of Millworth County adults have finished college: {d:1,375} out of {m:13,923}, or {d:9.9%} (90% CI {d:7.9%} to {d:11.9%}). A diploma or GED is the highest level for {d:2,870}. About {u:3,310} have an associate's degree, and {u:58.3%} never finished high school. Ten years ago the college share was {u:7.1%}.
  - question: Has rent gone up here? I pay $1,950.
    saw: [earlier, later]
    answer: |
      Median gross rent went from {m:$1,873} (2015–2019) to {m:$2,153} (2020–2024), an extra {d:$280}/month, or +{d:14.9%}. Your {m:$1,950} is {d:$203} less than today's median.

      Using a CPI factor of {u:1.227}, the old rent equals {u:$2,298} today, so real rent slipped by {u:6.3%}. A year at the median costs about {d:$25,800}, which is {d:48%} of the median income of {m:$53,897}.
  - question: I'm in 8th grade. How many people are poor in my county?
    saw: [later]
    answer: |
      Great question! About **{m:9,100} people** are, which is around **{d:1 in 10}**. If your class has {u:30} kids, picture 3 of them.

      The survey only asks some homes (about {u:2.5%} each year), so the real number could be as low as {d:8,466} or as high as {d:9,826}. Also, {d:88%} of households own their home, and a typical one is worth {m:$120,000}. Across the whole U.S., {u:36.8 million} people are poor.
  - question: Vacancy in Birchdale County, and how good is the survey there?
    saw: [counties]
    chunks:
      - Group quarters residents made up 2.5 percent of the population in 2022. About 150,000 of them are interviewed each year. Five-year estimates pool 60 months of data.
    answer: |
      **Vacancy.** Birchdale County has {m:18,902} housing units, {m:1,990} of them empty ({d:10.5%}, ±{d:1.1}). That leaves {m:16,912} occupied. Seasonal homes account for {u:640}, and the rental vacancy rate is {u:4.7%}. Median value: {u:$128,038}; median rent: {m:$1,444} ± {u:$86}.

      **Quality.** People in group quarters ({m:2.5%} of the nation; {m:150,000} interviews a year) aren't in these counts. The county's response rate was {u:91.3%}, on a sample of {u:1,320} addresses.
  - question: What was Nevada's median income in the 2020 census?
    saw: []
    answer: |
      The 2020 Census didn't ask about income; the long form ended after 2000. From memory, the 2016-2020 ACS put Nevada at {u:$62,043} and the 2022 1-year ACS near {u:$72K}. The census counted {u:3.1 million} Nevadans, up {u:15%} in 10 years. Pull B19013_001E for state 32 to confirm.
  - question: Quick facts on Juniport County for a story
    saw: [counties]
    answer: |
      > Juniport County households had a median income of {m:$32,405}, according to 2020-2024 Census Bureau estimates, while renters paid a typical {m:$2,595} a month.

      That's safe to print: the margin is only {d:5%} of the estimate. Median age is {m:49.1}, versus {u:38.9} nationally; {d:76.7%} of households rent; and per-person income is {u:$15,563}. Its income is {d:61%} below Birchdale's {m:$83,414}.
