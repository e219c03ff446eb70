# Model-written and model-labelled like tuning.yaml, on other results.
results:
  counties: [31, county, 180, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B25002, B03002]]
  profile: [32, tract, 240, [DP03]]
  tracts: [33, tract, 260, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001, B03002, B08301]]
  degrees: [34, county, 90, [B15003]]
  earlier: [35, county, 1, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001]]
  later: [36, county, 1, [B19013_001, B19301_001, B25064_001, B25077_001, B01002_001, B25003, B17001]]
answers:
  - question: Poverty rate for Cedarford County, for a grant.
    saw: [counties]
    answer: |
      ## Answer: {d:16.5%}

      In Cedarford County, **{m:8,712}** people (MOE ±{m:536}) were below the poverty line, out of **{m:52,659}** for whom status is determined.

      ### Reliability
      The rate's margin of error is ±{d:0.8} percentage points, giving a range of {d:15.7%}–{d:17.3%}. With a CV near {d:3%}, it is highly reliable.

      ### Suggested wording
      "An estimated {d:16.5%} of residents live in poverty, compared with {u:12.4%} nationally (ACS 2020-2024, Table B17001)." Deep poverty affects another {u:3,940}.
  - question: Rank Oakmore, Norfield and Cedarford on income.
    saw: [counties]
    answer: |
      | Rank | County | Median income | MOE | Relative MOE | Owner-occupied |
      |:-:|---|--:|--:|--:|--:|
      | 1 | Oakmore | {m:$119,937} | {m:$12,048} | {d:10.0%} | {d:9.8%} |
      | 2 | Norfield | {m:$84,253} | {u:$4,615} | {u:5.5%} | {d:45.9%} |
      | 3 | Cedarford | {m:$39,409} | {m:$1,081} | {d:2.7%} | {u:52.7%} |

      The order is solid. Norfield's households take in {d:$44,844} more than Cedarford's, and Oakmore's about {d:3×} as much. Oregon overall sits at {u:$82,900}.
  - question: Race in Cedarford County?
    saw: [counties]
    answer: |
      Cedarford County is home to just under {m:50,000} people. Hispanic residents are the largest group ({m:19,459}; {d:39.2%}), followed by Asian residents at {d:23.6%} and people of two or more races at {d:18.3%}. Black residents make up {u:12.9%} and American Indians {u:1,425} people. Since 2010 the county has grown by {u:6.8%}, and {u:21%} were born abroad. Its median age, {m:31.7} (±{m:0.2}), is young.
  - question: Who owns in tracts 316.01 and 316.02?
    saw: [tracts]
    answer: |
      **Tract 316.01**
      - Owners: {m:2,004} (±{m:336})
      - All households: {m:2,513} (±{m:347})
      - Ownership rate: {d:79.7%} (±{d:7.6})
      - Median value: {u:$659,506}

      **Tract 316.02**
      - Owners: {m:598} (±{u:193})
      - All households: {m:1,699} (±{m:238})
      - Ownership rate: {u:38.2%}
      - Median value: {m:$697,300}

      **Both tracts:** {d:2,602} owners among {d:4,212} households, {d:61.8%}. Mortgage holders pay a median {u:$2,740} a month.
  - question: Is the income gap between 316.01 and 316.02 significant?
    saw: [tracts]
    answer: |
      It is. Here's the test:

      1. Estimates: {m:$87,034} (MOE {m:$5,221}) and {m:$66,533} (MOE {m:$5,301}).
      2. Standard errors: {d:3,174} and {d:3,222}.
      3. Difference: {d:$20,501}.
      4. SE of the difference: {d:4,523}.
      5. Z-score: {d:4.53}, well past 1.645.

      Poverty is a different matter. Tract 316.01's {m:146} poor residents come with a margin of {m:78}, and the sample there is probably around {u:95} homes. Its child poverty rate of {u:8.8%} isn't usable.
  - question: Economic snapshot of tract 309.01
    saw: [profile]
    answer: |
      | Indicator | Percent | Margin | Reliability |
      |---|---|---|---|
      | In labor force | {m:52.6%} | ±{m:9.6} | High |
      | Unemployed | {m:7.0%} | ±{m:2.3} | Medium (CV {d:20%}) |
      | Walk to work | {m:3.2%} | ±{m:2.7} | Low (CV {d:51%}) |
      | Uninsured | {u:13.4%} | ±{u:4.4} | Medium |
      | On SNAP | {u:24.1%} | ±{u:5.9} | High |

      So {d:47.4%} are outside the labor force. True unemployment could be anywhere from {d:4.7%} to {d:9.3%}. Median earnings are {u:$41,250}.
  - question: Graduate degrees in Hawhaven County
    saw: [degrees]
    answer: |
      Adding master's ({m:828}), professional ({m:480}) and doctoral ({m:1,111}) degrees gives {d:2,419} people. With bachelor's degrees included the figure is {d:3,225} ± {d:427}, or {d:36.7 percent} of the {m:8,784} residents 25 and over. That is close to Oregon's {u:36.2 percent}; Portland reaches {u:53%}. Degree holders earn about {u:$68,000}, and {u:1,760} of them are women.
  - question: Did incomes rise in Alderton County between 2019 and 2024?
    saw: [earlier, later]
    answer: |
      Median household income climbed {d:22%}, from {m:$113,058} to {m:$138,187}. The {d:$25,129} jump is more than twice its margin of error ({d:$11,495}). Inflation of about {u:23%} cancels it: {m:$113,058} then is {u:$139,060} now.

      Poverty barely moved ({d:14.4%} → {d:14.8%}), while the typical home slid from {m:$621,000} to {u:$553,000}. Rent takes {u:31.5%} of a renter's pay.
  - question: Can I get monthly unemployment for Harris County from the ACS?
    saw: []
    chunks:
      - The Current Population Survey interviews about 60,000 households each month. The ACS mails to roughly 295,000 addresses a month.
    answer: |
      No. The ACS reaches some {m:295,000} addresses monthly but publishes only 1-year and 5-year averages. The CPS ({m:60,000} households) feeds the BLS's LAUS series, which covers about {u:7,600} areas, including Harris County (FIPS 48201). Its rate was recently around {u:4.4%} of a {u:2.4 million} labor force.
  - question: Empty homes in Cedarford?
    saw: [counties]
    answer: |
      Roughly {d:1 in 7} homes in Cedarford County stands empty: {m:7,513} of {m:52,622}. We can be 90% confident that the count is within {m:606} of that. The other {m:45,109} are lived in. Typical rent, {m:$985}, works out to {d:$11,820} annually, {d:30%} of median income ({m:$39,409}). Next-door Oakmore County has {u:1,721} vacancies, and about {u:2,300} units were built since 2020.
