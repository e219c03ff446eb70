# Tuning set, model-written and model-labelled.
results:
  rent23:
    data:
    - [NAME, B25064_001E, B25064_001M, state, place]
    - - Boise City city, Idaho
      - "1472"
      - "41"
      - "16"
      - "08830"
    - - Spokane city, Washington
      - "1243"
      - "38"
      - "53"
      - "67000"
    - - Reno city, Nevada
      - "1591"
      - "46"
      - "32"
      - "60600"
    labels: {B25064_001E: Median gross rent}
    source:
      vintage: 2023
      product: acs1
      period: "2023"
  rent19:
    data:
    - [NAME, B25064_001E, B25064_001M, state, place]
    - - Boise City city, Idaho
      - "1043"
      - "32"
      - "16"
      - "08830"
    - - Spokane city, Washington
      - "889"
      - "27"
      - "53"
      - "67000"
    - - Reno city, Nevada
      - "1147"
      - "35"
      - "32"
      - "60600"
    labels: {B25064_001E: Median gross rent}
    source:
      vintage: 2019
      product: acs1
      period: "2019"
  burden:
    data:
    - [NAME, B25070_001E, B25070_001M, B25070_007E, B25070_007M, B25070_008E, B25070_008M, B25070_009E, B25070_009M, B25070_010E, B25070_010M, B25070_011E, B25070_011M, state, place]
    - - Dayton city, Ohio
      - "30684"
      - "1012"
      - "2517"
      - "364"
      - "1893"
      - "331"
      - "2706"
      - "402"
      - "7942"
      - "655"
      - "2318"
      - "347"
      - "39"
      - "21000"
    - - Akron city, Ohio
      - "41937"
      - "1236"
      - "3611"
      - "452"
      - "2548"
      - "389"
      - "3874"
      - "468"
      - "11206"
      - "781"
      - "2463"
      - "372"
      - "39"
      - "01000"
    labels: {B25070_001E: 'Total:', B25070_007E: 'Total:!!30.0 to 34.9 percent', B25070_008E: 'Total:!!35.0 to 39.9 percent', B25070_009E: 'Total:!!40.0 to 49.9 percent', B25070_010E: 'Total:!!50.0 percent
        or more', B25070_011E: 'Total:!!Not computed'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  tenure:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_002E, B25003_002M, B25003_003E, B25003_003M, state, county]
    - - Durham County, North Carolina
      - "138497"
      - "1104"
      - "76428"
      - "1467"
      - "62069"
      - "1588"
      - "37"
      - "063"
    - - Orange County, North Carolina
      - "55261"
      - "812"
      - "35417"
      - "903"
      - "19844"
      - "871"
      - "37"
      - "135"
    - - Wake County, North Carolina
      - "431198"
      - "1893"
      - "277046"
      - "2741"
      - "154152"
      - "2806"
      - "37"
      - "183"
    labels: {B25003_001E: 'Total:', B25003_002E: 'Total:!!Owner occupied', B25003_003E: 'Total:!!Renter occupied'}
    source: {vintage: 2022, product: acs5, period: 2018-2022}
  dp04:
    data:
    - [NAME, DP04_0001E, DP04_0001M, DP04_0003E, DP04_0003M, DP04_0003PE, DP04_0003PM, DP04_0005E, DP04_0005M, DP04_0089E, DP04_0089M, state, county]
    - - Barnstable County, Massachusetts
      - "165482"
      - "143"
      - "60731"
      - "1284"
      - '36.7'
      - '0.8'
      - '6.4'
      - '1.5'
      - "578300"
      - "6942"
      - "25"
      - "001"
    - - Plymouth County, Massachusetts
      - "216094"
      - "118"
      - "15342"
      - "927"
      - '7.1'
      - '0.4'
      - '3.3'
      - '0.8'
      - "523700"
      - "4188"
      - "25"
      - "023"
    labels: {DP04_0001E: HOUSING OCCUPANCY!!Total housing units, DP04_0003E: HOUSING OCCUPANCY!!Vacant housing units, DP04_0003PE: Percent!!HOUSING OCCUPANCY!!Vacant housing units, DP04_0005E: HOUSING OCCUPANCY!!Rental
        vacancy rate, DP04_0089E: VALUE!!Owner-occupied units!!Median (dollars)}
    source: {vintage: 2023, product: acs5/profile, period: 2019-2023}
  mpls23:
    data:
    - [NAME, B08301_001E, B08301_001M, B08301_003E, B08301_003M, B08301_010E, B08301_010M, B08301_018E, B08301_018M, B08301_019E, B08301_019M, B08301_021E, B08301_021M, state, place]
    - - Minneapolis city, Minnesota
      - "248716"
      - "5120"
      - "126348"
      - "5384"
      - "17905"
      - "2216"
      - "6842"
      - "1273"
      - "16127"
      - "2049"
      - "61433"
      - "3877"
      - "27"
      - "43000"
    labels: {B08301_001E: 'Total:', B08301_003E: 'Car, truck, or van:!!Drove alone', B08301_010E: Public transportation (excluding taxicab), B08301_018E: Bicycle, B08301_019E: Walked, B08301_021E: Worked
        from home}
    source:
      vintage: 2023
      product: acs1
      period: "2023"
  mpls19:
    data:
    - [NAME, B08301_001E, B08301_001M, B08301_003E, B08301_003M, B08301_010E, B08301_010M, B08301_018E, B08301_018M, B08301_019E, B08301_019M, B08301_021E, B08301_021M, state, place]
    - - Minneapolis city, Minnesota
      - "251380"
      - "4873"
      - "151207"
      - "5016"
      - "34188"
      - "2954"
      - "9316"
      - "1468"
      - "19254"
      - "2107"
      - "14562"
      - "1733"
      - "27"
      - "43000"
    labels: {B08301_001E: 'Total:', B08301_003E: 'Car, truck, or van:!!Drove alone', B08301_010E: Public transportation (excluding taxicab), B08301_018E: Bicycle, B08301_019E: Walked, B08301_021E: Worked
        from home}
    source:
      vintage: 2019
      product: acs1
      period: "2019"
  travel:
    data:
    - [NAME, S0801_C01_046E, S0801_C01_046M, S0801_C01_045E, S0801_C01_045M, S0801_C01_013E, S0801_C01_013M, state, county]
    - - San Joaquin County, California
      - '34.6'
      - '0.6'
      - '20.3'
      - '0.8'
      - '9.7'
      - '0.5'
      - "06"
      - "077"
    - - Stanislaus County, California
      - '30.2'
      - '0.7'
      - '14.1'
      - '0.9'
      - '7.4'
      - '0.6'
      - "06"
      - "099"
    - - Merced County, California
      - '29.5'
      - '1.1'
      - '14.8'
      - '1.3'
      - '5.6'
      - '0.7'
      - "06"
      - "047"
    - - Fresno County, California
      - '23.4'
      - '0.3'
      - '5.2'
      - '0.4'
      - '9.1'
      - '0.5'
      - "06"
      - "019"
    labels: {S0801_C01_046E: Total!!TRAVEL TIME TO WORK!!Mean travel time to work (minutes), S0801_C01_045E: Percent!!TRAVEL TIME TO WORK!!60 or more minutes, S0801_C01_013E: Percent!!MEANS OF TRANSPORTATION
        TO WORK!!Worked from home}
    source: {vintage: 2023, product: acs5/subject, period: 2019-2023}
  nocar:
    data:
    - [NAME, B08201_001E, B08201_001M, B08201_002E, B08201_002M, state, county, tract]
    - - Census Tract 13; Monroe County; New York
      - "742"
      - "118"
      - "331"
      - "97"
      - "36"
      - "055"
      - "001300"
    - - Census Tract 15; Monroe County; New York
      - "468"
      - "84"
      - "187"
      - "66"
      - "36"
      - "055"
      - "001500"
    - - Census Tract 22; Monroe County; New York
      - "1036"
      - "152"
      - "298"
      - "109"
      - "36"
      - "055"
      - "002200"
    - - Census Tract 29; Monroe County; New York
      - "2214"
      - "207"
      - "243"
      - "112"
      - "36"
      - "055"
      - "002900"
    labels: {B08201_001E: Total households, B08201_002E: No vehicle available}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  lang:
    data:
    - [NAME, C16001_001E, C16001_001M, C16001_002E, C16001_002M, C16001_003E, C16001_003M, C16001_005E, C16001_005M, C16001_018E, C16001_018M, C16001_020E, C16001_020M, C16001_024E, C16001_024M, C16001_026E,
      C16001_026M, state, county]
    - - Gwinnett County, Georgia
      - "906412"
      - "64"
      - "577235"
      - "5218"
      - "172846"
      - "2473"
      - "78319"
      - "3106"
      - "22147"
      - "1684"
      - "12863"
      - "1157"
      - "23508"
      - "1932"
      - "14276"
      - "1341"
      - "13"
      - "135"
    labels: {C16001_001E: Population 5 years and over, C16001_002E: Speak only English, C16001_003E: 'Spanish:', C16001_005E: 'Spanish:!!Speak English less than "very well"', C16001_018E: 'Korean:', C16001_020E: 'Korean:!!Speak
        English less than "very well"', C16001_024E: 'Vietnamese:', C16001_026E: 'Vietnamese:!!Speak English less than "very well"'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  s1601:
    data:
    - [NAME, S1601_C02_003E, S1601_C02_003M, S1601_C06_001E, S1601_C06_001M, state]
    - - Arizona
      - '25.9'
      - '0.3'
      - '8.1'
      - '0.2'
      - "04"
    - - Nevada
      - '30.4'
      - '0.5'
      - '11.6'
      - '0.4'
      - "32"
    - - New Mexico
      - '31.5'
      - '0.7'
      - '8.8'
      - '0.5'
      - "35"
    labels: {S1601_C02_003E: Percent!!Population 5 years and over!!Speak a language other than English, S1601_C06_001E: Percent speak English less than "very well"!!Population 5 years and over}
    source:
      vintage: 2023
      product: acs1/subject
      period: "2023"
  lephh:
    data:
    - [NAME, C16002_001E, C16002_001M, C16002_004E, C16002_004M, C16002_010E, C16002_010M, state, place]
    - - Storm Lake city, Iowa
      - "3672"
      - "231"
      - "418"
      - "136"
      - "207"
      - "94"
      - "19"
      - "75630"
    labels: {C16002_001E: Total households, C16002_004E: 'Spanish:!!Limited English speaking household', C16002_010E: 'Asian and Pacific Island languages:!!Limited English speaking household'}
    source: {vintage: 2022, product: acs5, period: 2018-2022}
  age23:
    data:
    - [NAME, DP05_0001E, DP05_0001M, DP05_0018E, DP05_0018M, DP05_0019E, DP05_0019M, DP05_0024E, DP05_0024M, DP05_0024PE, DP05_0024PM, state, place]
    - - Santa Fe city, New Mexico
      - "88224"
      - "57"
      - '45.1'
      - '0.9'
      - "15263"
      - "782"
      - "22409"
      - "846"
      - '25.4'
      - '1.0'
      - "35"
      - "70500"
    - - Las Cruces city, New Mexico
      - "112612"
      - "71"
      - '32.8'
      - '0.6'
      - "25117"
      - "913"
      - "18131"
      - "704"
      - '16.1'
      - '0.6'
      - "35"
      - "39380"
    labels: {DP05_0001E: SEX AND AGE!!Total population, DP05_0018E: SEX AND AGE!!Median age (years), DP05_0019E: SEX AND AGE!!Under 18 years, DP05_0024E: SEX AND AGE!!65 years and over, DP05_0024PE: Percent!!SEX
        AND AGE!!65 years and over}
    source: {vintage: 2023, product: acs5/profile, period: 2019-2023}
  age18:
    data:
    - [NAME, DP05_0001E, DP05_0001M, DP05_0018E, DP05_0018M, DP05_0019E, DP05_0019M, DP05_0024E, DP05_0024M, DP05_0024PE, DP05_0024PM, state, place]
    - - Santa Fe city, New Mexico
      - "83847"
      - "62"
      - '43.2'
      - '0.8'
      - "15931"
      - "719"
      - "17943"
      - "688"
      - '21.4'
      - '0.8'
      - "35"
      - "70500"
    - - Las Cruces city, New Mexico
      - "101742"
      - "48"
      - '32.3'
      - '0.5'
      - "23604"
      - "857"
      - "15058"
      - "611"
      - '14.8'
      - '0.6'
      - "35"
      - "39380"
    labels: {DP05_0001E: SEX AND AGE!!Total population, DP05_0018E: SEX AND AGE!!Median age (years), DP05_0019E: SEX AND AGE!!Under 18 years, DP05_0024E: SEX AND AGE!!65 years and over, DP05_0024PE: Percent!!SEX
        AND AGE!!65 years and over}
    source: {vintage: 2018, product: acs5/profile, period: 2014-2018}
  medage:
    data:
    - [NAME, B01002_001E, B01002_001M, state]
    - - Maine
      - '44.9'
      - '0.2'
      - "23"
    - - New Hampshire
      - '43.4'
      - '0.3'
      - "33"
    - - Vermont
      - '43.7'
      - '0.3'
      - "50"
    - - Utah
      - '32.3'
      - '0.1'
      - "49"
    source:
      vintage: 2023
      product: acs1
      period: "2023"
  race:
    data:
    - [NAME, B03002_001E, B03002_001M, B03002_003E, B03002_003M, B03002_004E, B03002_004M, B03002_006E, B03002_006M, B03002_012E, B03002_012M, state, place]
    - - Aurora city, Colorado
      - "390201"
      - "184"
      - "165836"
      - "2914"
      - "62042"
      - "2587"
      - "24583"
      - "1463"
      - "118231"
      - "2766"
      - "08"
      - "04000"
    - - Lakewood city, Colorado
      - "156309"
      - "97"
      - "106134"
      - "1842"
      - "2657"
      - "538"
      - "5784"
      - "641"
      - "34857"
      - "1729"
      - "08"
      - "43000"
    labels: {B03002_001E: 'Total:', B03002_003E: 'Not Hispanic or Latino:!!White alone', B03002_004E: 'Not Hispanic or Latino:!!Black or African American alone', B03002_006E: 'Not Hispanic or Latino:!!Asian
        alone', B03002_012E: 'Hispanic or Latino:'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  aian:
    data:
    - [NAME, B01003_001E, B01003_001M, B02001_004E, B02001_004M, state, county]
    - - Big Horn County, Montana
      - "12963"
      - '-555555555'
      - "8504"
      - "187"
      - "30"
      - "003"
    - - Rosebud County, Montana
      - "8236"
      - '-555555555'
      - "3061"
      - "142"
      - "30"
      - "087"
    - - Treasure County, Montana
      - "741"
      - "126"
      - "9"
      - "13"
      - "30"
      - "103"
    labels: {B01003_001E: Total population, B02001_004E: American Indian and Alaska Native alone}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  edu23:
    data:
    - [NAME, S1501_C01_006E, S1501_C01_006M, S1501_C02_014E, S1501_C02_014M, S1501_C02_015E, S1501_C02_015M, state, county]
    - - Hamilton County, Tennessee
      - "268417"
      - "912"
      - '91.3'
      - '0.9'
      - '37.8'
      - '1.6'
      - "47"
      - "065"
    - - Knox County, Tennessee
      - "335962"
      - "1047"
      - '93.1'
      - '0.7'
      - '42.6'
      - '1.4'
      - "47"
      - "093"
    - - Shelby County, Tennessee
      - "603184"
      - "836"
      - '89.7'
      - '0.7'
      - '35.2'
      - '1.1'
      - "47"
      - "157"
    labels: {S1501_C01_006E: Total!!Population 25 years and over, S1501_C02_014E: Percent!!Population 25 years and over!!High school graduate or higher, S1501_C02_015E: Percent!!Population 25 years and
        over!!Bachelor's degree or higher}
    source:
      vintage: 2023
      product: acs1/subject
      period: "2023"
  edu18:
    data:
    - [NAME, S1501_C01_006E, S1501_C01_006M, S1501_C02_014E, S1501_C02_014M, S1501_C02_015E, S1501_C02_015M, state, county]
    - - Hamilton County, Tennessee
      - "257063"
      - "874"
      - '89.9'
      - '0.9'
      - '32.4'
      - '1.5'
      - "47"
      - "065"
    - - Knox County, Tennessee
      - "313528"
      - "1102"
      - '91.8'
      - '0.8'
      - '38.1'
      - '1.5'
      - "47"
      - "093"
    - - Shelby County, Tennessee
      - "616749"
      - "793"
      - '88.9'
      - '0.7'
      - '31.9'
      - '1.0'
      - "47"
      - "157"
    labels: {S1501_C01_006E: Total!!Population 25 years and over, S1501_C02_014E: Percent!!Population 25 years and over!!High school graduate or higher, S1501_C02_015E: Percent!!Population 25 years and
        over!!Bachelor's degree or higher}
    source:
      vintage: 2018
      product: acs1/subject
      period: "2018"
  degrees:
    data:
    - [NAME, B15003_001E, B15003_001M, B15003_022E, B15003_022M, B15003_023E, B15003_023M, B15003_024E, B15003_024M, B15003_025E, B15003_025M, state, place]
    - - Marquette city, Michigan
      - "11842"
      - "463"
      - "3276"
      - "358"
      - "1394"
      - "227"
      - "312"
      - "104"
      - "427"
      - "131"
      - "26"
      - "51900"
    labels: {B15003_001E: 'Total:', B15003_022E: Bachelor's degree, B15003_023E: Master's degree, B15003_024E: Professional school degree, B15003_025E: Doctorate degree}
    source: {vintage: 2022, product: acs5, period: 2018-2022}
  built:
    data:
    - [NAME, B25034_001E, B25034_001M, B25034_009E, B25034_009M, B25034_010E, B25034_010M, B25034_011E, B25034_011M, state, place]
    - - Erie city, Pennsylvania
      - "44518"
      - "736"
      - "8127"
      - "571"
      - "4963"
      - "448"
      - "18372"
      - "759"
      - "42"
      - "24000"
    labels: {B25034_001E: 'Total:', B25034_009E: Built 1950 to 1959, B25034_010E: Built 1940 to 1949, B25034_011E: Built 1939 or earlier}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  trval:
    data:
    - [NAME, B25077_001E, B25077_001M, B25064_001E, B25064_001M, state, county, tract]
    - - Census Tract 4.01; Travis County; Texas
      - "812400"
      - "96350"
      - "1684"
      - "142"
      - "48"
      - "453"
      - "000401"
    - - Census Tract 6.05; Travis County; Texas
      - '-666666666'
      - '-222222222'
      - "1417"
      - "88"
      - "48"
      - "453"
      - "000605"
    - - Census Tract 21.10; Travis County; Texas
      - "386900"
      - "58720"
      - "1296"
      - "173"
      - "48"
      - "453"
      - "002110"
    labels: {B25077_001E: Median value (dollars), B25064_001E: Median gross rent}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  prek:
    data:
    - [NAME, S1401_C01_013E, S1401_C01_013M, S1401_C01_014E, S1401_C01_014M, S1401_C02_014E, S1401_C02_014M, state, county]
    - - Yakima County, Washington
      - "7836"
      - "512"
      - "2241"
      - "374"
      - '28.6'
      - '4.3'
      - "53"
      - "077"
    - - Benton County, Washington
      - "5694"
      - "463"
      - "1987"
      - "341"
      - '34.9'
      - '5.2'
      - "53"
      - "005"
    labels: {S1401_C01_013E: Total!!Population 3 to 4 years, S1401_C01_014E: Total!!3 to 4 year olds enrolled in school, S1401_C02_014E: Percent!!3 to 4 year olds enrolled in school}
    source: {vintage: 2023, product: acs5/subject, period: 2019-2023}
  wfh:
  - {area: Colorado, year: 2021, measure: Percent of workers who worked from home, estimate: 23.7, se: 0.26}
  - {area: Colorado, year: 2023, measure: Percent of workers who worked from home, estimate: 19.9, se: 0.22}
  - {area: Oregon, year: 2021, measure: Percent of workers who worked from home, estimate: 22.6, se: 0.31}
  - {area: Oregon, year: 2023, measure: Percent of workers who worked from home, estimate: 17.4, se: 0.27}
  - {area: Mississippi, year: 2021, measure: Percent of workers who worked from home, estimate: 6.3, se: 0.24}
  - {area: Mississippi, year: 2023, measure: Percent of workers who worked from home, estimate: 6.1, se: 0.23}
  own:
  - {area: 'Milwaukee County, Wisconsin', period: 2019-2023, measure: Homeownership rate (percent), group: 'White, not Hispanic', estimate: 61.8, se: 0.35}
  - {area: 'Milwaukee County, Wisconsin', period: 2019-2023, measure: Homeownership rate (percent), group: Black, estimate: 27.3, se: 0.62}
  - {area: 'Milwaukee County, Wisconsin', period: 2019-2023, measure: Homeownership rate (percent), group: Hispanic, estimate: 41.5, se: 1.04}
  - {area: 'Milwaukee County, Wisconsin', period: 2019-2023, measure: Homeownership rate (percent), group: Asian, estimate: 48.2, se: 1.73}
  crowd:
  - {area: 'Salinas city, California', period: 2018-2022, measure: Households with more than 1.00 occupants per room, estimate: 8214, se: 362}
  - {area: 'Watsonville city, California', period: 2018-2022, measure: Households with more than 1.00 occupants per room, estimate: 3057, se: 241}
  - {area: 'King City city, California', period: 2018-2022, measure: Households with more than 1.00 occupants per room, estimate: 764, se: 128}
  err: 'Error 400: no data for geography place:51900 in state:26 for acs1, vintage 2023.'
answers:
- question: What's the median rent in Boise?
  saw: [rent23]
  answer: |
    Median gross rent in Boise was **{m:$1,472}** a month (±{m:$41}) in the 2023 ACS 1-year estimates.
- question: How have rents changed in Boise, Spokane and Reno since before the pandemic?
  saw: [rent23, rent19]
  answer: |
    Rents rose by close to the same proportion in all three cities.

    | City | 2019 | 2023 | Change | % change |
    |---|---|---|---|---|
    | Boise | {m:$1,043} ± {m:$32} | {m:$1,472} ± {m:$41} | +{d:$429} | +{d:41.1%} |
    | Spokane | {m:$889} ± {m:$27} | {m:$1,243} ± {m:$38} | +{d:$354} | +{d:39.8%} |
    | Reno | {m:$1,147} ± {m:$35} | {m:$1,591} ± {m:$46} | +{d:$444} | +{d:38.7%} |

    These are nominal dollars. Consumer prices rose about {u:19%} over the same years, so Boise's real increase is nearer {u:18.6%}.

    *Source: ACS 1-year estimates, table B25064.*
- question: Is Reno really more expensive to rent in than Boise, or is that noise?
  saw: [rent23]
  answer: |
    It's a real difference. Reno's 2023 median gross rent was {m:$1,591} (±{m:$46}) against {m:$1,472} (±{m:$41}) in Boise, a gap of {d:$119}.

    - SE for Reno: {m:46} / 1.645 = {d:27.96}
    - SE for Boise: {m:41} / 1.645 = {d:24.92}
    - z = {d:119} / √({d:27.96}² + {d:24.92}²) = **{d:3.18}**

    That clears 1.645 comfortably, so the gap is significant at the 90% level.
- question: What income does a household need to afford the median rent in Spokane?
  saw: [rent23]
  answer: |
    About **{d:$49,700} a year**. Spokane's median gross rent was {m:$1,243} in 2023, or {d:$14,916} a year, and the usual standard is that housing should take no more than 30% of income. Allowing for the ±{m:$38} margin on the rent, the income needed is between {d:$48,200} and {d:$51,240}.

    For perspective, Washington's minimum wage that year was {u:$15.74} an hour, which comes to roughly {u:$32,700} for full-time work.
- question: What is the current median rent in Reno?
  saw: [rent19]
  answer: |
    Reno's median gross rent is {u:$1,147} (±{u:$35}) as of the 2023 American Community Survey. Gross rent includes utilities, and it covers sitting tenants as well as new leases, so advertised rents will usually be higher.
- question: I need the renter cost burden rate for Dayton for a HOME grant application.
  saw: [burden]
  answer: |
    **{d:53.1%} of Dayton's renter households are cost-burdened** (2019–2023 ACS, table B25070).

    | Share of income spent on rent | Households | MOE |
    |---|---:|---:|
    | 30.0–34.9% | {m:2,517} | ±{m:364} |
    | 35.0–39.9% | {m:1,893} | ±{m:331} |
    | 40.0–49.9% | {m:2,706} | ±{m:402} |
    | 50% or more | {m:7,942} | ±{m:655} |
    | **30% or more** | **{d:15,058}** | ±{d:913} |

    The denominator is {d:28,366}: all {m:30,684} renter households, less the {m:2,318} for which the ratio could not be computed.

    Suggested wording: "More than {d:15,000} Dayton renter households spend at least 30% of their income on housing, and {d:28%} of renters spend half or more."
- question: Compare severe rent burden in Akron and Dayton.
  saw: [burden]
  answer: |
    The rates are practically the same. In Akron, {m:11,206} (±{m:781}) renter households pay 50% or more of income in rent, which is {d:28.4%} of the {d:39,474} with a computed ratio. In Dayton it is {m:7,942} (±{m:655}) households, or {d:28.0%}. A gap of {d:0.4 percentage points} is well within sampling error. Both cities sit above the Ohio rate of roughly {u:23%}.

    The overall burden picture is similar too:

    | 2019–2023 | Akron | Dayton |
    |---|---|---|
    | All renter households | {m:41,937} (±{m:1,236}) | {m:30,684} (±{m:1,012}) |
    | Ratio not computed | {m:2,463} (±{m:372}) | {m:2,318} (±{m:347}) |
    | Paying 30–49.9% | {d:10,033} | {d:7,116} |
    | Paying 30% or more, share | {d:53.8%} | {d:53.1%} |
- question: How many Akron renters pay 30% or more of income on rent?
  saw: [burden]
  answer: |
    Adding the four top brackets ({m:3,611} + {m:2,548} + {m:3,874} + {m:11,206}) gives **{u:21,139} households** in 2019–2023. That is {u:50.4%} of the city's {m:41,937} renter households, with a margin on the count of about ±{d:1,088}.
- question: Homeownership rates for the three Triangle counties please
  saw: [tenure]
  answer: |
    From the 2018–2022 ACS (B25003):

    - **Wake:** {d:64.3%} ({m:277,046} of {m:431,198} occupied units)
    - **Orange:** {d:64.1%} ({m:35,417} of {m:55,261})
    - **Durham:** {d:55.2%} ({m:76,428} of {m:138,497})

    Taken together, the three counties have {d:388,891} owner households and a rate of {d:62.2%}, somewhat under North Carolina's {u:66.2%}.

    On the rental side, Wake has {m:154,152} households (±{m:2,806}), Durham {m:62,069} (±{m:1,588}) and Orange {m:19,844} (±{m:871}). Durham holds {d:22%} of the region's households but {d:26%} of its renters. Orange's renters include many of UNC's roughly {u:32,000} students.
- question: How many renter households are in Durham County and how reliable is that?
  saw: [tenure]
  answer: |
    Durham County had {m:62,069} renter households in 2018–2022, give or take {m:1,588}. The 90% confidence interval runs from {d:60,481} to {d:63,657}. With a standard error of {d:965} and a coefficient of variation of just {d:1.6%}, it is highly reliable.
- question: Show me how to get the margin of error for Orange County's renter share.
  saw: [tenure]
  answer: |
    Renters are a subset of all households, so use the Census Bureau's proportion formula.

    **1. The proportion**

    p = {m:19,844} ÷ {m:55,261} = {d:0.359}

    **2. Its margin**

    MOE = √({m:871}² − {d:0.359}² × {m:812}²) ÷ {m:55,261} ≈ {d:0.0149}

    So the renter share is **{d:35.9%} ± {d:1.5 points}**. If the term under the root ever comes out negative, switch the minus to a plus.
- question: Why is the vacancy rate on Cape Cod so high?
  saw: [dp04]
  answer: |
    Mostly because the ACS counts second homes as vacant. Barnstable County had {m:60,731} vacant units out of {m:165,482} in 2019–2023, a rate of **{m:36.7%}** (±{m:0.8}). That is more than {d:five} times the {m:7.1%} in neighboring Plymouth County.

    About {u:87%} of the Cape's vacant units, some {u:53,000} homes, are held for seasonal or occasional use. The rental vacancy rate is a better guide to what's actually available, and it is only {m:6.4%} (±{m:1.5}). As a rule of thumb, analysts treat {n:5%} to {n:8%} as a balanced rental market.
- question: Median home value, Barnstable vs Plymouth County?
  saw: [dp04]
  answer: |
    Barnstable County's median is {m:$578,300} (±{m:$6,942}) and Plymouth County's is {m:$523,700} (±{m:$4,188}), so the typical Cape home is worth {d:$54,600}, or {d:10.4%}, more. The margin on that difference is about ±{d:$8,100}, so it is statistically significant. These are owners' own estimates for 2019–2023, not sale prices.

    Both are far above the U.S. median of {u:$303,400}. By the rule of thumb that a home should cost no more than {n:3} times income, either is out of reach for a household earning Barnstable's median of about {u:$94,500}.
- question: Give me a quick housing snapshot of Plymouth County, MA.
  saw: [dp04]
  answer: |
    ### Plymouth County housing, 2019–2023

    - Housing units: about {m:216,100}
    - Occupied: {d:200,752} ({d:92.9%})
    - Vacant: {m:15,342} (±{m:927})
    - Rental vacancy rate: {m:3.3%} (±{u:1.5} points)
    - Median home value: {m:$523,700}
    - Median gross rent: {u:$1,690}

    The low rental vacancy rate points to a tight market.
- question: How did commuting in Minneapolis change between 2019 and 2023?
  saw: [mpls23, mpls19]
  answer: |
    ## Working from home replaced both driving and transit

    | Mode | 2019 workers | 2019 share | 2023 workers | 2023 share |
    |---|---|---|---|---|
    | Drove alone | {m:151,207} | {d:60.2%} | {m:126,348} | {d:50.8%} |
    | Transit | {m:34,188} | {d:13.6%} | {m:17,905} | {d:7.2%} |
    | Walked | {m:19,254} | {d:7.7%} | {m:16,127} | {d:6.5%} |
    | Bicycle | {m:9,316} | {d:3.7%} | {m:6,842} | {d:2.8%} |
    | Worked from home | {m:14,562} | {d:5.8%} | {m:61,433} | {d:24.7%} |

    The workforce barely changed in size ({m:251,380} to {m:248,716}), but the number working from home grew {d:4.2}-fold. Transit took the hardest proportional hit, losing {d:16,283} commuters, or {d:48%}.

    Remote work has already eased from its 2021 peak, when about {u:33%} of the city's workers were at home.
- question: Did bike commuting drop significantly in Minneapolis?
  saw: [mpls23, mpls19]
  answer: |
    Yes. Bike commuters fell from {m:9,316} (±{m:1,468}) in 2019 to {m:6,842} (±{m:1,273}) in 2023. The drop of {d:2,474} is larger than its own margin of error, ±{d:1,943}, and gives z = {d:2.09}. The size of the decline is uncertain, though: anywhere from about {d:530} to {d:4,420} riders.

    The ACS records only the usual mode, so someone who bikes two days a week and works at home the rest isn't counted.
- question: What share of Minneapolis workers walk, bike or take transit?
  saw: [mpls23]
  answer: |
    In 2023, about **{d:16.4%}**, or roughly {d:1 in 6}. That's {d:40,874} people: {m:17,905} on transit, {m:16,127} on foot and {m:6,842} by bike. If you leave out the {m:61,433} who worked from home, the share of actual commuters is {u:23.4%}.
- question: 'One line for a story: how many people in Minneapolis work from home now vs. before COVID?'
  saw: [mpls23, mpls19]
  answer: |
    "About {m:61,000} Minneapolis residents worked from home in 2023, up from roughly {m:14,600} in 2019, according to Census Bureau survey estimates."

    If your editor asks, the exact estimates are {m:61,433} (±{m:3,877}) and {m:14,562} (±{m:1,733}). Nationally, the share working from home went from {u:5.7%} to {u:13.8%} over those years.
- question: Which San Joaquin Valley county has the worst commute?
  saw: [travel]
  answer: |
    Of the four I pulled, **San Joaquin County**, where the average one-way trip is {m:34.6} minutes (±{m:0.6}).

    1. San Joaquin: {m:34.6} min; {m:20.3%} travel an hour or more
    2. Stanislaus: {m:30.2} min; {m:14.1%}
    3. Merced: {m:29.5} min; {m:14.8%}
    4. Fresno: {m:23.4} min; {m:5.2%}

    Stanislaus and Merced are statistically tied. The national average is about {u:26.6} minutes. Much of San Joaquin's burden comes from the roughly {u:80,000} residents who drive over the Altamont Pass to Bay Area jobs.
- question: How much more time per year does a San Joaquin County commuter spend traveling than one in Fresno County?
  saw: [travel]
  answer: |
    The means are {m:34.6} and {m:23.4} minutes each way, so the gap is {d:11.2} minutes a trip and {d:22.4} minutes a day. Assuming {n:250} working days a year, that adds up to about **{d:93} hours**. Someone on a hybrid schedule with, say, {n:150} office days would lose less.
- question: Is the average commute in Stanislaus longer than in Merced?
  saw: [travel]
  answer: |
    The data can't say so. Stanislaus averages {m:30.2} minutes (±{m:0.7}) and Merced {m:29.5} (±{m:1.1}). The difference needs to exceed {d:1.3} minutes to be significant at 90% confidence, and it falls short (z ≈ {d:0.88}). I'd describe both as "about half an hour."

    Long commutes tell the same story: {m:14.1%} (±{m:0.9}) of Stanislaus commuters travel 60 minutes or more, as do {m:14.8%} (±{m:1.3}) in Merced. Both rates are nearly triple Fresno County's {m:5.2%} and well above the national {u:8.7%}.
- question: What percent of workers in Merced County work from home?
  saw: [travel]
  answer: |
    In 2019–2023, {u:7.4%} (±{u:0.6}) of Merced County workers worked from home, compared with {m:9.1%} in Fresno County and {m:9.7%} in San Joaquin County. Statewide the figure was around {u:15.5%}.
- question: Rank these Rochester tracts by share of households without a car and flag unreliable estimates.
  saw: [nocar]
  answer: |
    | Tract | Households | No vehicle | Share | CV of count |
    |---|---|---|---|---|
    | 13 | {m:742} | {m:331} ± {m:97} | {d:44.6%} | {d:17.8%} |
    | 15 | {m:468} | {m:187} ± {m:66} | {d:40.0%} | {d:21.5%} |
    | 22 | {m:1,036} | {m:298} ± {m:109} | {d:28.8%} | {d:22.2%} |
    | 29 | {m:2,214} | {m:243} ± {m:112} | {d:11.0%} | {d:28.0%} |

    All four have CVs between 15% and 30%, so use them with caution; Tract 29 is the weakest. The order of the top two could easily be reversed.
- question: Combine tracts 13, 15 and 22 into one service area. How many zero-car households?
  saw: [nocar]
  answer: |
    The service area has about **{d:816} zero-car households** (±{d:160}) out of {d:2,246}, or {d:36.3%}.

    The margin is the root of the summed squares: √({m:97}² + {m:66}² + {m:109}²). Pooling helps, bringing the CV down to {d:11.9%}. For comparison, about {u:24%} of households in the city of Rochester and {u:8.3%} nationally have no vehicle.
- question: What's the confidence interval for carless households in tract 29?
  saw: [nocar]
  answer: |
    Tract 29 has an estimated {m:243} households with no vehicle, with a standard error of {u:112}. The 90% interval is therefore {u:59} to {u:427} households, which is very wide. I'd combine it with neighboring tracts before using it.
- question: Which languages should Gwinnett County translate its transit notices into? We use the DOT safe harbor of 1,000 people or 5%.
  saw: [lang]
  answer: |
    All three languages I checked exceed the {m:1,000}-person threshold.

    | Language | Speakers | Speak English less than "very well" | Share of population 5+ |
    |---|---|---|---|
    | Spanish | {m:172,846} | {m:78,319} (±{m:3,106}) | {d:8.6%} |
    | Vietnamese | {m:23,508} | {m:14,276} (±{m:1,341}) | {d:1.6%} |
    | Korean | {m:22,147} | {m:12,863} (±{m:1,157}) | {d:1.4%} |

    Only Spanish also passes the {m:5%} test, but meeting either is enough. Together these groups account for {d:105,458} residents with limited English.

    Chinese very likely qualifies too, with around {u:9,500} limited-English speakers, so pull the rest of table C16001 before finalizing the plan.
- question: What share of Gwinnett residents speak a language other than English at home?
  saw: [lang]
  answer: |
    About **{d:36.3%}**. Of {m:906,412} residents aged 5 and over, {m:577,235} speak only English, leaving {d:329,177} who speak another language. Spanish accounts for {d:52.5%} of them. The county's rate is well over double Georgia's {u:15%}.

    Vietnamese ({m:23,508} speakers, ±{m:1,932}) and Korean ({m:22,147}, ±{m:1,684}) make up another {d:7.1%} and {d:6.7%}. The remaining {d:110,676} speak languages I didn't retrieve. This diversity is fairly recent: in 1990 only about {u:7%} of residents spoke another language at home, and today some {u:27%} are foreign-born.
- question: Are Korean speakers in Gwinnett more likely to have limited English than Spanish speakers?
  saw: [lang]
  answer: |
    Yes. Among Korean speakers, {d:58.1%} speak English less than "very well" ({m:12,863} of {m:22,147}), versus {d:45.3%} of Spanish speakers ({m:78,319} of {m:172,846}). That's a gap of {d:12.8 percentage points}. Vietnamese speakers are higher still, at {u:62.7%}. In absolute terms, though, limited-English Spanish speakers outnumber their Korean counterparts about {d:6 to 1}.
- question: Compare non-English language use in Arizona, Nevada and New Mexico.
  saw: [s1601]
  answer: |
    New Mexico has the largest share speaking another language at home, but Nevada has the greatest need for language assistance.

    **Speak a language other than English (2023)**
    - New Mexico: {m:31.5%} ±{m:0.7}
    - Nevada: {m:30.4%} ±{m:0.5}
    - Arizona: {m:25.9%} ±{m:0.3}

    **Speak English less than "very well"**
    - Nevada: {m:11.6%} ±{m:0.4}
    - New Mexico: {m:8.8%} ±{m:0.5}
    - Arizona: {m:8.1%} ±{m:0.2}

    Put another way, {d:38%} of Nevadans who speak another language have limited English, compared with {d:28%} of New Mexicans who do. All three states exceed the U.S. share of {u:22.5%} speaking another language.
- question: Has limited English proficiency in Nevada gone down in the last decade?
  saw: [s1601]
  answer: |
    It appears to have edged down. In 2023, {m:11.6%} of Nevadans aged 5 and over spoke English less than "very well" (90% interval {d:11.2%}–{d:12.0%}). In 2013 the share was {u:12.3%}, so the decline is about {u:0.7 points}. With a 5-and-over population of some {u:3.0 million}, the current rate implies around {u:350,000} people.
- question: How many limited-English households are in Storm Lake, Iowa? It's for a library grant.
  saw: [lephh]
  answer: |
    The 2018–2022 ACS estimates {m:418} (±{m:136}) limited-English households that speak Spanish and {m:207} (±{m:94}) that speak an Asian or Pacific Island language. Together that is **{d:625} households, or {d:17%}** of the city's {m:3,672}. The combined margin is ±{u:230}.

    I didn't retrieve the other language groups, so treat this as a floor. In the application I'd write "an estimated {d:one in six} households."
- question: Can I trust the Asian-language limited English household number for Storm Lake?
  saw: [lephh]
  answer: |
    Only as a rough figure. The estimate is {m:207} households with a margin of {m:94}, which is {d:45%} of the estimate. The true number is probably between {d:113} and {d:301}, and the CV is {d:27.6%}, just under the 30% line many agencies draw. It probably rests on only {u:15} or so responding households.
- question: Is Santa Fe getting older?
  saw: [age23, age18]
  answer: |
    Yes, and quickly.

    Between 2014–2018 and 2019–2023, the median age rose from {m:43.2} (±{m:0.8}) to {m:45.1} (±{m:0.9}), an increase of {d:1.9} years. The number of residents 65 and over grew from {m:17,943} to {m:22,409}, or {d:24.9%}, while the city as a whole grew just {d:5.2%}. Older adults now make up {m:25.4%} of the population, up from {m:21.4%}.

    In fact, the gain of {d:4,466} seniors is slightly more than the city's entire net growth of {d:4,377}. The number of children slipped by {d:668}, though that change isn't statistically significant.

    The two periods don't overlap, so the comparison is valid. For context, the U.S. median age is {u:38.7}, and about {u:17%} of Americans are 65 or older.

    **Las Cruces, for comparison**

    | | 2014–2018 | 2019–2023 |
    |---|---|---|
    | Population | {m:101,742} | {m:112,612} |
    | Median age | {m:32.3} ± {m:0.5} | {m:32.8} ± {m:0.6} |
    | Under 18 | {m:23,604} ± {m:857} | {m:25,117} ± {m:913} |
    | Share 65+ | {m:14.8%} | {m:16.1%} |

    Santa Fe's median resident is now {d:12.3} years older than Las Cruces's, up from a gap of {d:10.9}.
- question: Calculate dependency ratios for Santa Fe and Las Cruces.
  saw: [age23]
  answer: |
    Dependency ratios count children and older adults per 100 people aged 18–64.

    | 2019–2023 | Santa Fe | Las Cruces |
    |---|---|---|
    | Under 18 | {m:15,263} | {m:25,117} |
    | 65 and over | {m:22,409} | {m:18,131} |
    | 18–64 (remainder) | {d:50,552} | {d:69,364} |
    | Child ratio | {d:30.2} | {d:36.2} |
    | Old-age ratio | {d:44.3} | {d:26.1} |
    | **Total** | **{d:74.5}** | **{d:62.3}** |

    Santa Fe's higher total is entirely due to its older population.
- question: How many seniors live in Las Cruces, and how has that changed?
  saw: [age23, age18]
  answer: |
    Las Cruces had {m:18,131} residents aged 65 and over (±{m:704}) in 2019–2023, up from {m:15,058} (±{m:611}) in 2014–2018. That is {d:3,073} more people, a rise of {u:16.9%}. Their share of the population went from {m:14.8%} to {m:16.1%}.
- question: How many children live in Las Cruces?
  saw: [age23, age18]
  answer: |
    The latest 5-year estimates (2019–2023) put the under-18 population of Las Cruces at {u:23,604} (±{u:857}), out of {m:112,612} residents, or about {u:21%}.
- question: Which state is the oldest?
  saw: [medage]
  answer: |
    Maine, with a median age of **{m:44.9}** years (±{m:0.2}) in 2023. Vermont ({m:43.7}) and New Hampshire ({m:43.4}) are close behind, and too near each other to rank. Utah, at {m:32.3}, is {d:12.6} years younger than Maine. Florida, which people often guess, comes in at about {u:42.8}.
- question: Give me Vermont's median age with a 95% interval.
  saw: [medage]
  answer: |
    Vermont's 2023 median age was {m:43.7}. The published 90% margin is ±{m:0.3}, which converts to {m:0.3} × 1.96 / 1.645 ≈ ±{d:0.36} at 95%, for an interval of about **{d:43.3} to {d:44.1}** years.
- question: Racial and ethnic breakdown of Aurora, Colorado
  saw: [race]
  answer: |
    No single group is a majority in Aurora (population {m:390,201}; ACS 2019–2023).

    | Group | Estimate | MOE | Share |
    |---|--:|--:|--:|
    | White, non-Hispanic | {m:165,836} | {m:2,914} | {d:42.5%} |
    | Hispanic or Latino | {m:118,231} | {m:2,766} | {d:30.3%} |
    | Black, non-Hispanic | {m:62,042} | {m:2,587} | {d:15.9%} |
    | Asian, non-Hispanic | {m:24,583} | {m:1,463} | {d:6.3%} |
    | All others | {d:19,509} | n/a | {d:5.0%} |

    "All others" is the remainder, mostly people of two or more races. About {u:22%} of residents are foreign-born, and the school district reports more than {u:160} home languages.
- question: For a Title VI analysis, what's the minority share in Lakewood compared with Aurora?
  saw: [race]
  answer: |
    Defining minority as everyone other than non-Hispanic White residents:

    - **Lakewood:** {m:156,309} − {m:106,134} = {d:50,175}, or **{d:32.1%}**
    - **Aurora:** {m:390,201} − {m:165,836} = {d:224,365}, or **{d:57.5%}**

    Aurora's share is {d:25.4 points} higher. FTA guidance has you compare with your own service-area average. If that were {n:40%}, for example, Aurora would count as a minority area and Lakewood would not.

    The groups you may need to report separately:

    - Hispanic or Latino: {m:34,857} in Lakewood ({d:22.3%}) and {m:118,231} in Aurora ({d:30.3%})
    - Asian: {m:5,784} ({d:3.7%}) and {m:24,583} ({d:6.3%})
    - Black: {m:2,657} ({d:1.7%}) and {m:62,042} ({d:15.9%})

    Across metro Denver the minority share is about {u:37%}, and statewide it is {u:34%}.
- question: How large is Lakewood's Black population?
  saw: [race]
  answer: |
    About {m:2,660} Lakewood residents (±{m:538}) identify as Black alone and not Hispanic, which is {d:1.7%} of the city. Including people who are Black in combination with another race brings the number to roughly {u:4,900}.
- question: Has Aurora's Hispanic population grown since 2010?
  saw: [race]
  answer: |
    Yes. The 2019–2023 ACS counts {m:118,231} Hispanic residents (±{m:2,766}), compared with {u:93,263} in the 2010 Census, an increase of about {u:25,000}, or {u:27%}. Their share of the city rose from {u:28.7%} to {d:30.3%}. The census and the ACS use different methods, so treat the change as approximate.
- question: American Indian population in Big Horn, Rosebud and Treasure counties, MT?
  saw: [aian]
  answer: |
    For people reporting American Indian or Alaska Native alone in 2019–2023:

    * **Big Horn County** has {m:8,504} (±{m:187}), or {d:65.6%} of its {m:12,963} residents.
    * **Rosebud County** has {m:3,061} (±{m:142}), or {d:37.2%} of {m:8,236}.
    * **Treasure County** has an estimated {m:9} (±{m:13}). The margin exceeds the estimate, so the number could be as high as {d:22} and can't be distinguished from zero.

    The three-county total is {d:11,574}. Keep in mind that the 2020 Census undercounted American Indians on reservations by an estimated {u:5.6%}, and ACS totals are tied to census-based population estimates.
- question: Which of Hamilton, Knox and Shelby counties gained the most in college attainment since 2018?
  saw: [edu23, edu18]
  answer: |
    Hamilton County shows the largest gain in the share of adults 25+ with a bachelor's degree or higher, but the margins are too wide to say it truly outpaced the others.

    | County | 2018 | 2023 | Change (points) | MOE of change |
    |---|---|---|---|---|
    | Hamilton | {m:32.4%} (±{m:1.5}) | {m:37.8%} (±{m:1.6}) | +{d:5.4} | ±{d:2.2} |
    | Knox | {m:38.1%} (±{m:1.5}) | {m:42.6%} (±{m:1.4}) | +{d:4.5} | ±{d:2.1} |
    | Shelby | {m:31.9%} (±{m:1.0}) | {m:35.2%} (±{m:1.1}) | +{d:3.3} | ±{d:1.5} |

    Each county's own increase is statistically significant. Tennessee as a whole went from about {u:27.5%} to {u:31.7%}.

    In head counts, Hamilton went from about {d:83,300} to {d:101,500} degree holders, and Knox from {d:119,500} to {d:143,100}. Shelby reached {u:221,300} even though its adult population shrank from {m:616,749} to {m:603,184}. Of the three, only Knox is clearly above the national rate of {u:36.2%}.
- question: How many adults in Shelby County lack a high school diploma?
  saw: [edu23]
  answer: |
    Roughly **{d:62,000}**. In 2023, {m:89.7%} (±{m:0.7}) of the county's {m:603,184} adults aged 25 and over had finished high school, leaving {d:10.3%} who had not. That compares with {d:8.7%} in Hamilton County and {d:6.9%} in Knox County. If your program enrolled, say, {n:500} learners a year, it would reach only a small fraction of them.
- question: A council member says 45% of Knox County adults have a college degree. True?
  saw: [edu23]
  answer: |
    It's a little high if they mean a bachelor's degree. The 2023 ACS puts the share at {m:42.6%} ± {m:1.4}, so the plausible range is {d:41.2%} to {d:44.0%}, and {m:45%} falls outside it. The estimate works out to about {d:143,000} people.

    If they were counting associate degrees, which add around {u:9 percentage points}, the claim would be an understatement, as the total would be near {u:52%}.
- question: Did high school completion improve in Shelby County from 2018 to 2023?
  saw: [edu23, edu18]
  answer: |
    Yes. The share of adults with at least a diploma rose from {m:88.9%} to {m:89.7%}, each with a margin of ±{m:0.7}. The standard error of each is {d:0.43}, and the change of {d:0.8 points} gives a z-score of {u:1.88}, which is significant at the 90% level, though not at 95%.
- question: What percent of Marquette, Michigan adults have a graduate degree in 2023?
  saw: [err, degrees]
  answer: |
    Marquette is below the 65,000 population threshold for 1-year estimates, so I used the 2018–2022 5-year data instead.

    About **{d:18.0%}** of adults 25 and over hold a graduate or professional degree, or {d:2,133} (±{d:282}) of {m:11,842}:

    - Master's: {m:1,394} (±{m:227})
    - Professional: {m:312} (±{m:104})
    - Doctorate: {m:427} (±{m:131})

    Adding the {m:3,276} whose highest degree is a bachelor's brings the college-educated share to {d:45.7%}. That's high for a city of about {u:21,000}, and reflects the presence of Northern Michigan University.
- question: Write a needs paragraph on older housing in Erie, PA for a lead hazard grant.
  saw: [built]
  answer: |
    > Erie's housing stock places its children at exceptional risk of lead exposure. According to the 2019–2023 American Community Survey, {m:18,372} of the city's {m:44,518} housing units ({d:41.3%}) were built before 1940, compared with {u:12%} nationwide. Another {m:4,963} date from the 1940s and {m:8,127} from the 1950s. In all, {d:31,462} homes, or {d:seven in ten}, predate 1960. Federal research finds lead-based paint in {u:87%} of pre-1940 homes, suggesting that some {u:16,000} of Erie's oldest units contain it.

    HUD's scoring also looks at pre-1978 housing, so I can pull the 1960s and 1970s rows if you'd like.

    If the form asks for margins, they are ±{m:759} for pre-1940 units, ±{m:448} for the 1940s, ±{m:571} for the 1950s and ±{m:736} for all units. At a typical {u:$12,000} per unit for hazard control, even a request covering {n:200} homes would reach only a sliver of the need.
- question: Margin of error on Erie's pre-1950 housing?
  saw: [built]
  answer: |
    Erie has {d:23,335} units built before 1950, with a margin of √({m:759}² + {m:448}²) = √{d:776,785} ≈ **±{d:881}**. That makes the CV {u:3.8%}, so the estimate is very reliable.
- question: Home values and rents for tracts 4.01, 6.05 and 21.10 in Travis County
  saw: [trval]
  answer: |
    **Tract 4.01** is the most expensive, with a median home value of {m:$812,400} (±{m:$96,350}) and median rent of {m:$1,684} (±{m:$142}).

    **Tract 21.10** has a median value of {m:$386,900} (±{m:$58,720}), about {d:48%} of Tract 4.01's, and rent of {m:$1,296} (±{m:$173}).

    **Tract 6.05** has no published home value because too few owners were in the sample. Its median rent is {m:$1,417} (±{m:$88}).

    Values differ far more than rents do: {d:$425,500} between Tracts 4.01 and 21.10, against {d:$388} a month. The countywide median value for 2019–2023 is about {u:$487,600}.
- question: What's the price-to-rent ratio in tract 21.10?
  saw: [trval]
  answer: |
    About **{d:25}**: a median value of {m:$387K} divided by annual rent of {d:$15,552} ({m:$1,296} × 12). A common rule of thumb says that ratios under {n:15} favor buying and those over {n:20} favor renting. Owned and rented homes differ in size, so this overstates the ratio for any given house.
- question: Is preschool enrollment lower in Yakima County than in Benton County?
  saw: [prek]
  answer: |
    The estimate is lower, but the difference is not quite statistically significant. In Yakima County {m:28.6%} (±{m:4.3}) of 3- and 4-year-olds were enrolled in school in 2019–2023, against {m:34.9%} (±{m:5.2}) in Benton County. The {d:6.3}-point gap has a margin of ±{d:6.7}.

    For a grant, the stronger point is unmet need: of Yakima's {m:7,836} children that age, only {m:2,241} are enrolled, leaving about {d:5,600} who are not. Matching the national rate of {u:46%} would take roughly {u:1,360} more seats.
- question: Has remote work declined since 2021 in Colorado, Oregon and Mississippi?
  saw: [wfh]
  answer: |
    It has in two of the three.

    - **Oregon** fell from {m:22.6%} (SE {m:0.31}) to {m:17.4%} (SE {m:0.27}) in 2023, down {d:5.2 points}; z = {d:12.6}.
    - **Colorado** fell from {m:23.7%} (SE {m:0.26}) to {m:19.9%} (SE {m:0.22}), down {d:3.8 points}; z = {d:11.2}.
    - **Mississippi** went from {m:6.3%} to {m:6.1%}, which is not a significant change (z = {d:0.6}).

    Both western states remain far above their 2019 levels of {u:9.1%} in Colorado and {u:7.3%} in Oregon.

    With 90% margins, the 2023 rates are {m:19.9%} ± {d:0.4} in Colorado, {m:17.4%} ± {d:0.4} in Oregon and {m:6.1%} ± {d:0.4} in Mississippi. With around {u:3.1 million} workers in Colorado, that implies roughly {u:620,000} people working from home there.
- question: How big is the racial homeownership gap in Milwaukee County?
  saw: [own]
  answer: |
    Very large. In 2019–2023, {m:61.8%} of non-Hispanic White households owned their homes, compared with {m:27.3%} of Black households, a gap of **{d:34.5 percentage points}** (90% margin ±{d:1.2}). White households were {d:2.3} times as likely to own.

    Hispanic households ({m:41.5%}, margin of error ±{u:1.04}) and Asian households ({m:48.2%}, margin of error ±{u:1.73}) fall in between. Nationally, the Black–White gap is about {u:29 points}.
- question: How many overcrowded households are in Salinas, Watsonville and King City? Include margins.
  saw: [crowd]
  answer: |
    I converted the standard errors to 90% margins by multiplying by 1.645.

    | City | Overcrowded households | SE | MOE | CV |
    |---|---|---|---|---|
    | Salinas | {m:8,214} | {m:362} | ±{d:595} | {d:4.4%} |
    | Watsonville | {m:3,057} | {m:241} | ±{d:396} | {d:7.9%} |
    | King City | {m:764} | {m:128} | ±{d:211} | {d:16.8%} |

    The total for 2018–2022 is {d:12,035}. In Salinas that's about {u:19%} of all households, versus {u:3.4%} nationally.
- question: What does the margin of error on an ACS estimate mean?
  saw: []
  answer: |
    It tells you how far the estimate might be from the value a full count would give. Suppose a tract shows {n:400} renter households ± {n:120}. You can be 90% confident that the true number lies between {n:280} and {n:520}. Dividing the margin by 1.645 gives the standard error, {n:73}, and dividing that by the estimate gives a CV of {n:18%}.

    Margins exist because the ACS samples only about {u:3.5 million} addresses a year.
- question: Roughly how many people in the US speak Spanish at home?
  saw: []
  answer: |
    I haven't pulled the table, but from memory it is about {u:43 million} people, or {u:13.7%} of the population aged 5 and over. Around {u:40%} of them speak English less than "very well." Table S1601 has the exact figures and margins.
- question: How big is the ACS sample, and why was 2020 different?
  saw: []
  chunks: ['The ACS selects approximately 3.54 million housing unit addresses each year, or about 295,000 per month.', The housing unit response rate was 86.0 percent in 2019 and 71.2 percent in 2020. Standard
      1-year estimates were not released for 2020.]
  answer: |
    The survey samples about {m:3.54 million} addresses a year, roughly {m:295,000} each month. In 2020 the pandemic disrupted data collection, and the response rate fell from {m:86.0%} to {m:71.2%}, a drop of {d:14.8 points}. The Bureau withheld its standard 1-year estimates as a result. Response recovered to about {u:85%} in 2021.
- question: Our housing plan cites an older home value for Barnstable County. How does the latest compare?
  saw: [dp04]
  chunks: ['Regional Housing Plan, p. 14: The median value of an owner-occupied home in Barnstable County was $384,200 in the 2014-2018 ACS. The plan sets a goal of 4,500 new year-round units by 2030.']
  answer: |
    The 2019–2023 median is {m:$578,300} (±{m:$6,942}), which is {d:$194,100} above the {m:$384,200} that the plan cites for 2014–2018. That's a {d:50.5%} rise before inflation, or about {u:24%} after it. The plan's goal of {m:4,500} new units would add {d:2.7%} to the current stock of {m:165,482}.
