# Tuning set, model-written and model-labelled.
results:
  wa:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Garfield County, Washington
      - "62411"
      - "19026"
      - "53"
      - "023"
    - - King County, Washington
      - "122148"
      - "931"
      - "53"
      - "033"
    - - Kitsap County, Washington
      - "98546"
      - "2118"
      - "53"
      - "035"
    - - Pierce County, Washington
      - "96632"
      - "1316"
      - "53"
      - "053"
    - - Snohomish County, Washington
      - "107982"
      - "1708"
      - "53"
      - "061"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2023 inflation-adjusted dollars)}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  wapop:
    data:
    - [NAME, B01003_001E, B01003_001M, state, county]
    - - King County, Washington
      - "2262713"
      - '*****'
      - "53"
      - "033"
    - - Kitsap County, Washington
      - "276581"
      - '*****'
      - "53"
      - "035"
    - - Pierce County, Washington
      - "924106"
      - '*****'
      - "53"
      - "053"
    - - Snohomish County, Washington
      - "834648"
      - '*****'
      - "53"
      - "061"
    labels: {B01003_001E: Estimate!!Total}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  st19:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0099PE, DP03_0099PM, DP03_0024PE, DP03_0024PM, DP03_0025E, DP03_0025M, state]
    - - Idaho
      - "60999"
      - "1070"
      - '10.8'
      - '0.5'
      - '7.4'
      - '0.6'
      - '21.5'
      - '0.4'
      - "16"
    - - Massachusetts
      - "85843"
      - "991"
      - '3.0'
      - '0.2'
      - '5.4'
      - '0.2'
      - '31.0'
      - '0.3'
      - "25"
    - - Missouri
      - "57409"
      - "642"
      - '10.0'
      - '0.3'
      - '5.1'
      - '0.2'
      - '24.3'
      - '0.2'
      - "29"
    - - North Carolina
      - "57341"
      - "611"
      - '11.3'
      - '0.3'
      - '6.7'
      - '0.2'
      - '25.7'
      - '0.2'
      - "37"
    - - Texas
      - "64034"
      - "500"
      - '18.4'
      - '0.2'
      - '5.7'
      - '0.1'
      - '27.2'
      - '0.1'
      - "48"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian
        noninstitutionalized population!!No health insurance coverage, DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home, DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers
        16 years and over!!Mean travel time to work (minutes)}
    source:
      vintage: 2019
      product: acs1
      period: "2019"
  or19:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM, DP03_0009PE, DP03_0009PM, DP03_0051E, DP03_0051M, GEO_ID]
    - - Wheeler County, Oregon
      - "40926"
      - "6183"
      - '14.0'
      - '4.1'
      - '6.8'
      - '3.5'
      - "640"
      - "59"
      - 0500000US41069
    - - Astoria city, Oregon
      - "48813"
      - "3447"
      - '11.4'
      - '3.1'
      - '4.2'
      - '2.0'
      - "4492"
      - "195"
      - 1600000US4103150
    - - Bend city, Oregon
      - "65662"
      - "3267"
      - '10.3'
      - '1.5'
      - '4.8'
      - '1.3'
      - "38312"
      - "657"
      - 1600000US4105800
    - - Fossil city, Oregon
      - "30938"
      - "7275"
      - '16.3'
      - '12.3'
      - '4.9'
      - '6.5'
      - "200"
      - "49"
      - 1600000US4126650
    - - Medford city, Oregon
      - "50116"
      - "1828"
      - '17.3'
      - '1.6'
      - '5.8'
      - '1.0'
      - "32176"
      - "724"
      - 1600000US4147000
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE
        WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian labor force!!Unemployment Rate, DP03_0051E: Estimate!!INCOME AND BENEFITS
        (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households}
    source: {vintage: 2019, product: acs5, period: 2015-2019}
  st24:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0099PE, DP03_0099PM, DP03_0024PE, DP03_0024PM, DP03_0025E, DP03_0025M, state]
    - - Idaho
      - "81166"
      - "1340"
      - '9.2'
      - '0.6'
      - '12.7'
      - '0.6'
      - '22.2'
      - '0.5'
      - "16"
    - - Massachusetts
      - "104828"
      - "1650"
      - '2.8'
      - '0.2'
      - '14.8'
      - '0.3'
      - '30.6'
      - '0.3'
      - "25"
    - - Missouri
      - "71589"
      - "703"
      - '7.7'
      - '0.3'
      - '11.8'
      - '0.4'
      - '24.0'
      - '0.3'
      - "29"
    - - North Carolina
      - "73958"
      - "863"
      - '8.6'
      - '0.2'
      - '15.4'
      - '0.3'
      - '25.7'
      - '0.2'
      - "37"
    - - Texas
      - "79721"
      - "564"
      - '16.7'
      - '0.2'
      - '12.9'
      - '0.2'
      - '27.5'
      - '0.1'
      - "48"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian
        noninstitutionalized population!!No health insurance coverage, DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home, DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers
        16 years and over!!Mean travel time to work (minutes)}
    source:
      vintage: 2024
      product: acs1
      period: "2024"
  or24:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM, DP03_0009PE, DP03_0009PM, DP03_0051E, DP03_0051M, GEO_ID]
    - - Wheeler County, Oregon
      - "55284"
      - "4440"
      - '10.8'
      - '3.9'
      - '2.6'
      - '3.0'
      - "703"
      - "70"
      - 0500000US41069
    - - Astoria city, Oregon
      - "68007"
      - "8456"
      - '16.8'
      - '4.9'
      - '5.3'
      - '2.3'
      - "4463"
      - "224"
      - 1600000US4103150
    - - Bend city, Oregon
      - "96394"
      - "4795"
      - '8.8'
      - '1.5'
      - '3.7'
      - '0.7'
      - "44436"
      - "800"
      - 1600000US4105800
    - - Fossil city, Oregon
      - "54167"
      - "12662"
      - '11.6'
      - '8.6'
      - '4.8'
      - '6.3'
      - "248"
      - "63"
      - 1600000US4126650
    - - Medford city, Oregon
      - "73230"
      - "3573"
      - '13.2'
      - '1.4'
      - '5.3'
      - '1.2'
      - "34813"
      - "886"
      - 1600000US4147000
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE
        WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian labor force!!Unemployment Rate, DP03_0051E: Estimate!!INCOME AND BENEFITS
        (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  mi21:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, DP03_0129PE, DP03_0129PM, state]
    - - Michigan
      - '13.1'
      - '0.3'
      - '17.8'
      - '0.8'
      - "26"
    labels: {DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0129PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE
        INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people!!Under 18 years}
    source:
      vintage: 2021
      product: acs1
      period: "2021"
  mi22:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, DP03_0129PE, DP03_0129PM, state]
    - - Michigan
      - '13.4'
      - '0.3'
      - '18.2'
      - '0.8'
      - "26"
    labels: {DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0129PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE
        INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people!!Under 18 years}
    source:
      vintage: 2022
      product: acs1
      period: "2022"
  mi23:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, DP03_0129PE, DP03_0129PM, state]
    - - Michigan
      - '13.5'
      - '0.3'
      - '17.6'
      - '0.7'
      - "26"
    labels: {DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0129PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE
        INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people!!Under 18 years}
    source:
      vintage: 2023
      product: acs1
      period: "2023"
  mi24:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, DP03_0129PE, DP03_0129PM, state]
    - - Michigan
      - '13.4'
      - '0.3'
      - '18.0'
      - '0.7'
      - "26"
    labels: {DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0129PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE
        INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people!!Under 18 years}
    source:
      vintage: 2024
      product: acs1
      period: "2024"
  pov:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, state]
    - - Arkansas
      - '15.5'
      - '0.6'
      - "05"
    - - Kentucky
      - '15.6'
      - '0.5'
      - "21"
    - - Louisiana
      - '18.7'
      - '0.6'
      - "22"
    - - Mississippi
      - '17.8'
      - '0.8'
      - "28"
    - - New Mexico
      - '16.4'
      - '0.9'
      - "35"
    - - West Virginia
      - '16.7'
      - '0.7'
      - "54"
    labels: {DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people}
    source:
      vintage: 2024
      product: acs1
      period: "2024"
  earn:
    data:
    - [NAME, DP03_0093E, DP03_0093M, DP03_0094E, DP03_0094M, state]
    - - Louisiana
      - "62340"
      - "992"
      - "45594"
      - "669"
      - "22"
    - - Utah
      - "70917"
      - "719"
      - "52177"
      - "632"
      - "49"
    labels: {DP03_0093E: 'Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Median earnings for male full-time, year-round workers (dollars)', DP03_0094E: 'Estimate!!INCOME AND BENEFITS
        (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Median earnings for female full-time, year-round workers (dollars)'}
    source:
      vintage: 2024
      product: acs1
      period: "2024"
  soc:
    data:
    - [NAME, DP02_0068PE, DP02_0068PM, DP02_0094PE, DP02_0094PM, DP02_0154PE, DP02_0154PM, DP02_0070PE, DP02_0070PM, state]
    - - Colorado
      - '47.8'
      - '0.4'
      - '10.6'
      - '0.3'
      - '94.9'
      - '0.3'
      - '7.0'
      - '0.2'
      - "08"
    - - Florida
      - '35.8'
      - '0.2'
      - '23.1'
      - '0.2'
      - '94.3'
      - '0.1'
      - '7.0'
      - '0.1'
      - "12"
    - - Nevada
      - '28.5'
      - '0.6'
      - '19.9'
      - '0.5'
      - '95.1'
      - '0.4'
      - '7.2'
      - '0.3'
      - "32"
    - - Vermont
      - '45.1'
      - '1.4'
      - '4.5'
      - '0.4'
      - '92.7'
      - '0.7'
      - '5.7'
      - '0.4'
      - "50"
    labels: {DP02_0068PE: Percent!!EDUCATIONAL ATTAINMENT!!Population 25 years and over!!Bachelor's degree or higher, DP02_0094PE: Percent!!PLACE OF BIRTH!!Total population!!Foreign-born, DP02_0154PE: Percent!!COMPUTERS
        AND INTERNET USE!!Total households!!With a broadband Internet subscription, DP02_0070PE: Percent!!VETERAN STATUS!!Civilian population 18 years and over!!Civilian veterans}
    source:
      vintage: 2024
      product: acs1
      period: "2024"
  age:
    data:
    - [NAME, S1701_C03_001E, S1701_C03_001M, S1701_C03_002E, S1701_C03_002M, S1701_C03_010E, S1701_C03_010M, state]
    - - Alabama
      - '15.6'
      - '0.2'
      - '21.5'
      - '0.5'
      - '11.4'
      - '0.3'
      - "01"
    - - Georgia
      - '13.5'
      - '0.2'
      - '18.7'
      - '0.4'
      - '10.8'
      - '0.2'
      - "13"
    labels: {S1701_C03_001E: Estimate!!Percent below poverty level!!Population for whom poverty status is determined, S1701_C03_002E: Estimate!!Percent below poverty level!!Population for whom poverty status
        is determined!!AGE!!Under 18 years, S1701_C03_010E: Estimate!!Percent below poverty level!!Population for whom poverty status is determined!!AGE!!65 years and over}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  tract:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county, tract]
    - - Census Tract 103; Boone County; Illinois
      - "59504"
      - "14666"
      - "17"
      - "007"
      - "010300"
    - - Census Tract 104; Boone County; Illinois
      - "87066"
      - "23399"
      - "17"
      - "007"
      - "010400"
    - - Census Tract 105.01; Boone County; Illinois
      - "163188"
      - "24934"
      - "17"
      - "007"
      - "010501"
    - - Census Tract 105.02; Boone County; Illinois
      - "97778"
      - "27664"
      - "17"
      - "007"
      - "010502"
    - - Census Tract 106.01; Boone County; Illinois
      - "96250"
      - "11143"
      - "17"
      - "007"
      - "010601"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  tractten:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_002E, B25003_002M, B25003_003E, B25003_003M, state, county, tract]
    - - Census Tract 103; Boone County; Illinois
      - "2657"
      - "261"
      - "1933"
      - "276"
      - "724"
      - "200"
      - "17"
      - "007"
      - "010300"
    - - Census Tract 104; Boone County; Illinois
      - "2411"
      - "273"
      - "2152"
      - "287"
      - "259"
      - "150"
      - "17"
      - "007"
      - "010400"
    - - Census Tract 105.01; Boone County; Illinois
      - "1766"
      - "202"
      - "1736"
      - "203"
      - "30"
      - "30"
      - "17"
      - "007"
      - "010501"
    labels: {B25003_001E: 'Estimate!!Total:', B25003_002E: 'Estimate!!Total:!!Owner occupied', B25003_003E: 'Estimate!!Total:!!Renter occupied'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  wake:
    data:
    - [NAME, S1901_C01_001E, S1901_C01_001M, S1901_C01_011E, S1901_C01_011M, S1901_C01_012E, S1901_C01_012M, S1901_C01_013E, S1901_C01_013M, state, county, tract]
    - - Census Tract 501; Wake County; North Carolina
      - "3374"
      - "282"
      - '19.8'
      - '5.7'
      - "97273"
      - "22954"
      - "161122"
      - "44585"
      - "37"
      - "183"
      - "050100"
    - - Census Tract 503; Wake County; North Carolina
      - "2332"
      - "329"
      - '17.2'
      - '6.0'
      - "102609"
      - "17843"
      - "127152"
      - "18723"
      - "37"
      - "183"
      - "050300"
    labels: {S1901_C01_001E: Estimate!!Households!!Total, S1901_C01_011E: 'Estimate!!Households!!Total!!$200,000 or more', S1901_C01_012E: Estimate!!Households!!Median income (dollars), S1901_C01_013E: Estimate!!Households!!Mean
        income (dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  lf:
    data:
    - [NAME, B23025_001E, B23025_001M, B23025_002E, B23025_002M, B23025_003E, B23025_003M, B23025_005E, B23025_005M, state, county]
    - - Oakland County, Michigan
      - "1052679"
      - "848"
      - "697556"
      - "3333"
      - "697190"
      - "3346"
      - "33371"
      - "1771"
      - "26"
      - "125"
    - - Wayne County, Michigan
      - "1401632"
      - "985"
      - "829173"
      - "5271"
      - "828838"
      - "5277"
      - "71765"
      - "2820"
      - "26"
      - "163"
    labels: {B23025_001E: 'Estimate!!Total:', B23025_002E: 'Estimate!!Total:!!In labor force:', B23025_003E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:', B23025_005E: 'Estimate!!Total:!!In
        labor force:!!Civilian labor force:!!Unemployed'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  dane:
    data:
    - [NAME, B15003_001E, B15003_001M, B15003_022E, B15003_022M, B15003_023E, B15003_023M, B15003_024E, B15003_024M, B15003_025E, B15003_025M, state, county]
    - - Dane County, Wisconsin
      - "381793"
      - "37"
      - "126563"
      - "2221"
      - "55486"
      - "1739"
      - "12354"
      - "899"
      - "16805"
      - "1043"
      - "55"
      - "025"
    labels: {B15003_001E: 'Estimate!!Total:', B15003_022E: 'Estimate!!Total:!!Bachelor''s degree', B15003_023E: 'Estimate!!Total:!!Master''s degree', B15003_024E: 'Estimate!!Total:!!Professional school
        degree', B15003_025E: 'Estimate!!Total:!!Doctorate degree'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  rgv:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - - Cameron County, Texas
      - "422446"
      - "340"
      - "104877"
      - "4334"
      - "48"
      - "061"
    - - Hidalgo County, Texas
      - "883207"
      - "528"
      - "235512"
      - "8160"
      - "48"
      - "215"
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  tiny:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - - Loving County, Texas
      - "33"
      - "30"
      - "2"
      - "2"
      - "48"
      - "301"
    - - McDowell County, West Virginia
      - "15798"
      - "20"
      - "5399"
      - "983"
      - "54"
      - "047"
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  nyc:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_002E, B25003_002M, B25003_003E, B25003_003M, state, county]
    - - Bronx County, New York
      - "534100"
      - "1505"
      - "107175"
      - "3086"
      - "426925"
      - "3463"
      - "36"
      - "005"
    - - Queens County, New York
      - "841003"
      - "2217"
      - "377295"
      - "4046"
      - "463708"
      - "3917"
      - "36"
      - "081"
    - - Richmond County, New York
      - "170777"
      - "1007"
      - "115688"
      - "2100"
      - "55089"
      - "1872"
      - "36"
      - "085"
    labels: {B25003_001E: 'Estimate!!Total:', B25003_002E: 'Estimate!!Total:!!Owner occupied', B25003_003E: 'Estimate!!Total:!!Renter occupied'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  inc1:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - San Mateo County, California
      - "160733"
      - "6418"
      - "06"
      - "081"
    - - Santa Clara County, California
      - "168154"
      - "4521"
      - "06"
      - "085"
    - - Gallatin County, Montana
      - "103918"
      - "9809"
      - "30"
      - "031"
    - - Missoula County, Montana
      - "76733"
      - "6450"
      - "30"
      - "063"
    - - Loudoun County, Virginia
      - "177567"
      - "9463"
      - "51"
      - "107"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source:
      vintage: 2024
      product: acs1
      period: "2024"
  inc5:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - San Mateo County, California
      - "158855"
      - "2851"
      - "06"
      - "081"
    - - Santa Clara County, California
      - "164281"
      - "1955"
      - "06"
      - "085"
    - - Gallatin County, Montana
      - "93528"
      - "3326"
      - "30"
      - "031"
    - - Missoula County, Montana
      - "75598"
      - "2922"
      - "30"
      - "063"
    - - Petroleum County, Montana
      - "60208"
      - "16682"
      - "30"
      - "069"
    - - Loudoun County, Virginia
      - "181765"
      - "3438"
      - "51"
      - "107"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  us:
    data:
    - [NAME, B19013_001E, B19013_001M, GEO_ID]
    - - United States
      - "80734"
      - "166"
      - 0100000US
    - - Maricopa County, Arizona
      - "89300"
      - "562"
      - 0500000US04013
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  ca:
    data:
    - [NAME, DP03_0074PE, DP03_0074PM, DP03_0009PE, DP03_0009PM, DP03_0088E, DP03_0088M, state, county]
    - - Alpine County, California
      - '9.7'
      - '5.2'
      - '4.4'
      - '3.3'
      - "49426"
      - "12953"
      - "06"
      - "003"
    - - Fresno County, California
      - '21.8'
      - '0.6'
      - '8.7'
      - '0.4'
      - "32963"
      - "519"
      - "06"
      - "019"
    - - Kern County, California
      - '20.2'
      - '0.7'
      - '8.6'
      - '0.4'
      - "29699"
      - "507"
      - "06"
      - "029"
    - - Tulare County, California
      - '24.1'
      - '0.9'
      - '9.3'
      - '0.6'
      - "28185"
      - "459"
      - "06"
      - "107"
    labels: {DP03_0074PE: Percent!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!With Food Stamp/SNAP benefits in the past 12 months, DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian
        labor force!!Unemployment Rate, DP03_0088E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Per capita income (dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  recown:
  - {area: Ohio, year: 2022, measure: Homeownership rate (%), estimate: 67.3, se: 0.21}
  - {area: Ohio, year: 2024, measure: Homeownership rate (%), estimate: 67.7, se: 0.22}
  - {area: Indiana, year: 2022, measure: Homeownership rate (%), estimate: 70.8, se: 0.27}
  - {area: Indiana, year: 2024, measure: Homeownership rate (%), estimate: 70.6, se: 0.29}
  recrent:
  - {metro: 'Boise City, ID', year: 2024, median_gross_rent: 1562, se: 19}
  - {metro: 'Spokane-Spokane Valley, WA', year: 2024, median_gross_rent: 1348, se: 17}
  - {metro: 'Reno, NV', year: 2024, median_gross_rent: 1714, se: 23}
  recdis:
  - {area: Maine, year: 2023, group: Veterans, measure: Percent of adults with a disability, estimate: 31.4, se: 1.6}
  - {area: Maine, year: 2023, group: Nonveterans, measure: Percent of adults with a disability, estimate: 16.9, se: 0.5}
  txt: Lancaster County, Nebraska. ACS 2020-2024 5-year profile. Total population 326,700. Median age 34.3 (+/-0.2). Median household income $74,790 (+/-1,410). People below poverty 12.1% (+/-0.7). Median
    home value $272,400.
  err: {error: 'No data returned: the requested geography is not published in acs1 for 2024.'}
answers:
- question: What is the median household income in King County, Washington?
  saw: [wa]
  answer: |
    King County's median household income was **{m:$122,148}** in the 2019–2023 ACS 5-year estimates (table B19013, 2023 dollars). The margin of error is ±{m:$931}, which gives a 90% confidence interval of {d:$121,217} to {d:$123,079}.

    That is well above both the Washington median of {u:$94,952} and the national median of {u:$78,538}. The estimate is very precise (CV about {d:0.5%}), but remember that it describes the whole period rather than any single year.
- question: Is income in Pierce County significantly different from Kitsap?
  saw: [wa]
  answer: |
    **No, not at the 90% level.**

    | County | Median household income | MOE | SE |
    |---|---:|---:|---:|
    | Kitsap | {m:$98,546} | ±{m:$2,118} | {d:$1,288} |
    | Pierce | {m:$96,632} | ±{m:$1,316} | {d:$800} |

    The difference is {d:$1,914} and its standard error is {d:$1,516}, so z = {d:1.26}, short of the critical value of 1.645. Kitsap has the higher point estimate for 2019–2023, but I would describe the two as statistically indistinguishable rather than rank them.
- question: Give me a briefing on income and population in the four central Puget Sound counties.
  saw: [wa, wapop]
  answer: |
    ## Central Puget Sound, 2019–2023

    | County | Population | Median household income | MOE (90%) |
    |---|---:|---:|---:|
    | King | {m:2,262,713} | {m:$122,148} | ±{m:$931} |
    | Snohomish | {m:834,648} | {m:$107,982} | ±{m:$1,708} |
    | Kitsap | {m:276,581} | {m:$98,546} | ±{m:$2,118} |
    | Pierce | {m:924,106} | {m:$96,632} | ±{m:$1,316} |

    ### What stands out

    - The four counties together have about {d:4.3 million} residents, and King County accounts for {d:52.6%} of them.
    - The region holds roughly {u:56%} of the state's {u:7.7 million} people.
    - King's median is {d:$14,166} above Snohomish's. The margin on that gap is ±{d:$1,945}, so it is clearly significant.
    - Kitsap and Pierce cannot be separated statistically, and their order in the table could reverse in another sample.
    - Much of King County's lead comes from Seattle and the Eastside; Bellevue's median is around {u:$161,000}.

    ### Caveats

    The population totals have no margin of error because they are controlled to the Census Bureau's official population estimates. That does not make them error-free, only free of sampling error.

    I have not computed a regional median. Medians cannot be averaged, even with household weights; the proper route is to sum the income brackets in table B19001 across the counties and interpolate. All incomes are in 2023 dollars and are not adjusted for differences in housing costs.

    ### Intervals for reporting

    At 90% confidence, King's median lies between {d:$121,217} and {d:$123,079}, Snohomish's between {d:$106,274} and {d:$109,690}, Kitsap's between {d:$96,428} and {d:$100,664}, and Pierce's between {d:$95,316} and {d:$97,948}. Even the least precise of the four, Kitsap, has a CV of only {d:1.3%}, so none needs a reliability flag. If you present a chart, show these intervals as error bars and group the last two counties together, so that readers do not take the small gap between them as a finding.
- question: How reliable is the Garfield County, WA income figure?
  saw: [wa]
  answer: |
    It is usable only with caution. The 2019–2023 median is **{m:$62,411}**, with a standard error of {u:$19,026}. That implies a coefficient of variation of {u:30.5%}, right around the point where many agencies stop publishing.

    Garfield is Washington's least populous county, with about {u:2,300} residents, so the sample is very small. For comparison, King County's margin is only ±{m:$931} on an estimate of {m:$122,148}. Report the margin alongside the estimate and avoid ranking the county.
- question: Convert the Snohomish margin to 95% confidence.
  saw: [wa]
  answer: |
    Divide the published margin by 1.645 to get the standard error, then multiply by 1.96:

    1. Published estimate: {m:$107,982} ± {m:$1,708}
    2. SE = {m:1,708} / 1.645 = {d:1,038.3}
    3. 95% MOE = {d:1,038.3} × 1.96 = **{d:$2,035}**

    The 95% interval for Snohomish County's 2019–2023 median household income is therefore {d:$105,947} to {d:$110,017}. This relies on a normal approximation, which is reasonable for a county of this size.
- question: How many people live in Pierce County, and why is there no margin of error?
  saw: [wapop]
  answer: |
    Pierce County had **{m:924,106}** residents in the 2019–2023 ACS. The margin is shown as asterisks because county totals are controlled to the official population estimates, so they carry no sampling error and a statistical test is not appropriate.

    The 2020 Census counted {u:921,130}, and Tacoma accounts for about {u:220,000} of the total. Pierce is larger than neighboring Snohomish County ({m:834,648}) by {u:98,458} people. For a current single-year figure, use the Population Estimates Program.
- question: How did Idaho's median household income change from 2019 to 2024?
  saw: [st19, st24]
  answer: |
    ## Idaho median household income

    | Year | Estimate | MOE | Dollars of |
    |---|---:|---:|---|
    | 2019 | {m:$60,999} | ±{m:$1,070} | 2019 |
    | 2024 | {m:$81,166} | ±{m:$1,340} | 2024 |

    **In nominal terms** the median rose by {d:$20,167}, or {d:33.1%}. The margin of error on the difference is ±{d:$1,715}, so sampling error is nowhere near large enough to explain it.

    **In real terms** the gain is much smaller. Each ACS release is expressed in its own year's dollars, and consumer prices rose about {u:22.7%} over this span. That puts the 2019 median at roughly {u:$74,850} in 2024 dollars, leaving real growth of about {u:8.4%}.

    ### Context

    Idaho's nominal growth was the fastest of the five states I retrieved. Texas went from {m:$64,034} to {m:$79,721} (up {d:24.5%}), and North Carolina from {m:$57,341} to {m:$73,958} (up {d:29.0%}).

    ### Interpreting the change

    These are two independent cross-sections, not a panel. Idaho had heavy in-migration during these years, so part of the increase may reflect who lives in the state rather than raises for people who were already there. For publication, redo the inflation adjustment with the R-CPI-U-RS series, which is what the Census Bureau uses, and inflate the earlier margin of error by the same factor before testing.

    For completeness, Missouri rose from {m:$57,409} (±{m:$642}) to {m:$71,589} (±{m:$703}), or {d:24.7%}, and Massachusetts from {m:$85,843} (±{m:$991}) to {m:$104,828} (±{m:$1,650}), or {d:22.1%}. Because the same national deflator applies to every state, adjusting for inflation would not change the order of these growth rates, though local price indexes might.
- question: Did the uninsured rate fall in Missouri and North Carolina?
  saw: [st19, st24]
  answer: |
    Yes, in both states.

    - **Missouri:** {m:10.0%} (±{m:0.3}) in 2019 to {m:7.7%} (±{m:0.3}) in 2024, down {d:2.3 percentage points}; z = {d:8.9}.
    - **North Carolina:** {m:11.3%} (±{m:0.3}) to {m:8.6%} (±{m:0.2}), down {d:2.7 percentage points}; z = {d:12.3}.

    Both declines are significant at any conventional level. The universe is the civilian noninstitutionalized population. Both states expanded Medicaid between these years, although a simple before-and-after comparison cannot attribute the decline to that policy.
- question: What share of Texans are uninsured?
  saw: [st24]
  answer: |
    In 2024, **{m:16.7%}** (±{m:0.2} points) of Texas's civilian noninstitutionalized population had no health insurance, or about {d:1 in 6} people. That amounts to roughly {u:5.1 million} Texans.

    The rate is about double the national figure of {u:8.2%}, and far above Massachusetts, at {m:2.8%}. The ACS measures coverage at the time of interview, so it will not match the CPS, which counts people uninsured for an entire calendar year.
- question: Compare working from home before and after the pandemic in these states.
  saw: [st19, st24]
  answer: |
    Working from home rose sharply in all five states.

    | State | 2019 | 2024 | Change (points) |
    |---|---|---|---|
    | Massachusetts | {m:5.4%} | {m:14.8%} | +{d:9.4} |
    | North Carolina | {m:6.7%} | {m:15.4%} | +{d:8.7} |
    | Texas | {m:5.7%} | {m:12.9%} | +{d:7.2} |
    | Missouri | {m:5.1%} | {m:11.8%} | +{d:6.7} |
    | Idaho | {m:7.4%} | {m:12.7%} | +{u:6.3} |

    No margin exceeds ±{m:0.6} points, so every change is significant. These levels are below the 2021 peak, when {u:17.9%} of U.S. workers worked from home. The question asks about the usual mode of travel, so many hybrid workers are counted as commuters.
- question: Have commutes gotten shorter in Massachusetts?
  saw: [st19, st24]
  answer: |
    Slightly. Mean travel time to work was {m:31.0} minutes (±{m:0.3}) in 2019 and {m:30.6} minutes (±{m:0.3}) in 2024.

    The drop of {d:0.4} minutes has a margin of ±{d:0.42}, giving z = {d:1.55}. That falls just short of significance, so the decline is in the point estimate only, and rounding of the published values could tip it either way. People who work from home are excluded from the mean, and their share grew from {m:5.4%} to {m:14.8%}.
- question: 'Texas vs. Idaho: which has the higher household income now?'
  saw: [st19, st24]
  answer: |
    Idaho, narrowly. In 2024 its median was **{m:$81,166}** (±{u:$1,070}) against **{m:$79,721}** (±{m:$564}) in Texas, a gap of {d:$1,445}.

    This reverses the 2019 order, when Texas led with {m:$64,034} to Idaho's {m:$60,999}. The current gap is small relative to its sampling error (z ≈ {u:1.97}), so I would not lean on it heavily. Neither figure is adjusted for household size or local prices, and both sit close to the U.S. median of {u:$81,604}.
- question: What's the median household income in Missouri?
  saw: [st24]
  answer: |
    Missouri's median household income was **{m:$71,589}** in 2024, according to the ACS 1-year data profile (DP03). The 90% margin of error is ±{m:$703}, so the interval runs from {d:$70,886} to {d:$72,292}.

    The standard error is about {d:$427} and the coefficient of variation {d:0.6%}, which makes this a highly reliable estimate. It is pre-tax money income, about {d:$5,966} per month, and excludes noncash benefits such as SNAP.

    Among the other states retrieved, North Carolina ({m:$73,958} ± {m:$863}) is closest, and Texas ({m:$79,721} ± {m:$564}) is {d:$8,132} higher. Missouri is significantly below both.
- question: Is there a trend in Michigan's poverty rate since 2021?
  saw: [mi21, mi22, mi23, mi24]
  answer: |
    ## Short answer: no detectable trend

    | Year | Poverty rate | MOE | Child poverty rate | MOE |
    |---|---|---|---|---|
    | 2021 | {m:13.1%} | ±{m:0.3} | {m:17.8%} | ±{m:0.8} |
    | 2022 | {m:13.4%} | ±{m:0.3} | {m:18.2%} | ±{m:0.8} |
    | 2023 | {m:13.5%} | ±{m:0.3} | {m:17.6%} | ±{m:0.7} |
    | 2024 | {m:13.4%} | ±{m:0.3} | {m:18.0%} | ±{m:0.7} |

    ### Tests

    The 1-year samples are treated as independent, so the margin on a difference between any two overall rates is ±{d:0.42} points.

    - **2021 to 2024:** up {d:0.3} points, z = {d:1.16}, not significant.
    - **2021 to 2023**, the widest gap: up {d:0.4} points, z = {d:1.55}, not significant.

    The second result is close enough to the threshold that a test on unrounded values might differ, but it was also picked after looking at the data, which argues for more caution rather than less.

    ### Caveats

    This is the official poverty measure, which counts pre-tax cash income. It does not capture stimulus payments, SNAP or the expanded Child Tax Credit, so it misses the large swings seen in the Supplemental Poverty Measure over these years. There is no standard 2020 estimate to extend the series backward, because the Bureau released only experimental data for that year. A fair summary is that the rate has been flat.

    The same holds for children. Their rate moved between a low of {m:17.6%} in 2023 and a high of {m:18.2%} in 2022, and that {d:0.6}-point range is smaller than its margin of ±{d:1.1}.
- question: What was child poverty in Michigan in 2023 and 2024?
  saw: [mi21, mi22, mi23, mi24]
  answer: |
    Michigan's child poverty rate was {u:18.2%} in 2023 and **{m:18.0%}** in 2024, each with a margin of ±{m:0.7} points. The change is not statistically significant.

    Children remain considerably more likely to be poor than the population as a whole, whose 2024 rate was {m:13.4%}. The child rate translates to approximately {u:370,000} children. For reference, the 2024 poverty threshold for two adults and two children was {u:$31,812}.
- question: Give me Michigan's 2020 1-year poverty rate.
  saw: [mi21, mi22, mi23, mi24]
  answer: |
    There is no standard 2020 ACS 1-year estimate. Pandemic disruptions to data collection caused serious nonresponse bias, and the Bureau published only experimental tables that it advises against comparing with other years.

    The nearest year I retrieved is 2021, at **{m:13.1%}** (±{m:0.3}). On the other side of the gap, the 2019 rate was {u:13.0%}. The experimental release put 2020 at about {u:12.6%}, but I would leave that year blank in a chart.
- question: Which of these states has the highest poverty rate? Is the ranking solid?
  saw: [pov]
  answer: |
    ## Poverty rates, 2024 ACS 1-year

    | Rank | State | Rate | MOE | 90% interval |
    |---|---|---|---|---|
    | 1 | Louisiana | {m:18.7%} | ±{m:0.6} | {d:18.1}–{d:19.3} |
    | 2 | Mississippi | {m:17.8%} | ±{m:0.8} | {d:17.0}–{d:18.6} |
    | 3 | West Virginia | {m:16.7%} | ±{m:0.7} | {d:16.0}–{d:17.4} |
    | 4 | New Mexico | {m:16.4%} | ±{m:0.9} | {d:15.5}–{u:17.1} |
    | 5 | Kentucky | {m:15.6%} | ±{m:0.5} | {d:15.1}–{d:16.1} |
    | 6 | Arkansas | {m:15.5%} | ±{m:0.6} | {d:14.9}–{d:16.1} |

    **Louisiana has the highest point estimate, but its hold on first place is not statistically secure.** Its lead over Mississippi is {d:0.9} points, while the margin on the difference is ±{d:1.0} (z = {d:1.48}). It is significantly higher than each of the other four.

    Further down the list, West Virginia and New Mexico are effectively tied, as are Kentucky and Arkansas. All six are well above the national rate of {u:12.1%}.

    Two points on method. First, overlapping intervals do not by themselves show that a difference is insignificant; the z test is the right tool. Second, I have not corrected for multiple comparisons, and a Bonferroni adjustment would blur the ranking further. The official thresholds also ignore regional living costs, which tends to overstate hardship in low-cost states relative to expensive ones.

    ### Louisiana against each lower-ranked state

    - West Virginia: gap of {d:2.0} points, z = {d:3.57}
    - New Mexico: gap of {d:2.3} points, z = {d:3.50}
    - Kentucky: gap of {d:3.1} points, z = {d:6.53}
    - Arkansas: gap of {d:3.2} points, z = {d:6.20}

    A defensible sentence for a report would be that Louisiana and Mississippi had the highest poverty rates in this group, with a footnote that the two are not statistically different from each other.
- question: Kentucky or Arkansas, which is poorer?
  saw: [pov]
  answer: |
    The data cannot tell them apart. Kentucky's 2024 poverty rate was {m:15.6%} (±{m:0.5}) and Arkansas's was {m:15.5%} (±{m:0.6}). The difference of {d:0.1 percentage points} is tiny next to its margin of ±{u:1.1} points.

    Kentucky does have more people in poverty, about {u:695,000} compared with {u:467,000}, simply because it is the larger state. In a report I would say that the two have similar rates and avoid ranking them.
- question: New Mexico poverty rate with SE and CV please.
  saw: [pov]
  answer: |
    **New Mexico, 2024 ACS 1-year (DP03)**

    - Poverty rate, all people: {m:16.4%}
    - Margin of error (90%): ±{m:0.9 percentage points}
    - Standard error: {d:0.55} points
    - Coefficient of variation: {d:3.3%}

    The estimate is comfortably reliable. Because the published margin is rounded to one decimal place, the SE and CV are approximate. The denominator is the population for whom poverty status is determined, which leaves out people in prisons, dormitories and barracks.
- question: What's the gender pay gap in Utah?
  saw: [earn]
  answer: |
    Among full-time, year-round workers in Utah in 2024, median earnings were **{m:$70,917}** (±{m:$719}) for men and **{m:$52,177}** (±{m:$632}) for women.

    Women therefore earned about {d:74} cents for each dollar that men earned, a gap of {d:$18,740} a year (±{d:$957}). Nationally the figure is closer to {u:81} cents. This is a raw gap: after controlling for occupation, hours and experience, studies typically find an unexplained gap of about {u:8%}.
- question: Is the earnings ratio different between Utah and Louisiana? Show your work.
  saw: [earn]
  answer: |
    ## Women's-to-men's earnings ratio, 2024

    | | Men | Women | Ratio |
    |---|---|---|---|
    | Utah | {m:$70,917} ± {m:$719} | {m:$52,177} ± {m:$632} | {d:0.736} |
    | Louisiana | {m:$62,340} ± {m:$992} | {m:$45,594} ± {m:$669} | {d:0.731} |

    ### Step 1: margin of each ratio

    The numerator is not a subset of the denominator, so the ratio formula applies, with a plus sign under the radical: MOE(R) = √(MOE_w² + R² × MOE_m²) / men's median.

    - Utah: ±{d:0.0116}
    - Louisiana: ±{d:0.0158}

    ### Step 2: test the difference

    The ratios differ by {d:0.0044}. Combining the two margins in quadrature gives ±{d:0.0196}, and so z = {u:0.58}.

    ### Conclusion

    **There is no evidence that the ratios differ.** Pay levels are clearly higher in Utah for both sexes, but the relative gap is essentially the same. Both states are well below the national ratio of roughly {u:0.81}.

    The approximation ignores the covariance between men's and women's medians within a state. That covariance is probably positive, since spouses are sampled together, which would make my margins somewhat conservative. It would not come close to changing the conclusion. If you need exact variances, compute the ratio from the PUMS files with the {u:80} replicate weights.

    In dollars, the gap is {d:$18,740} in Utah and {d:$16,746} in Louisiana. Utah's women earn {d:$6,583} more than Louisiana's at the median, and its men earn {d:$8,577} more. All of these figures cover full-time, year-round workers only.
- question: Compare educational attainment in Colorado and Vermont.
  saw: [soc]
  answer: |
    Colorado has the larger share of college graduates. In 2024, **{m:47.8%}** (±{m:0.4}) of its adults aged 25 and over had a bachelor's degree or higher, compared with **{m:45.1%}** (±{m:1.4}) in Vermont.

    The {d:2.7}-point gap exceeds its margin of ±{d:1.5} (z = {d:3.05}), so it is significant. Both states are well ahead of the U.S. share of {u:36.8%}, though behind Massachusetts at {u:48.3%}. Vermont's wider margin reflects its much smaller sample.
- question: What percent of Florida is foreign-born?
  saw: [soc]
  answer: |
    **{m:23.1%}** of Florida's population was foreign-born in 2024 (±{m:0.2} points), or about {u:5.4 million} people. That is higher than Nevada ({m:19.9%}) and more than double Colorado's {m:10.6%}.

    The share varies widely within the state, reaching about {u:55%} in Miami-Dade County. "Foreign-born" includes naturalized citizens, who make up roughly {u:57%} of the group in Florida, and excludes people born in Puerto Rico or born abroad to U.S. citizen parents.
- question: How many households lack broadband in these four states?
  saw: [soc]
  answer: |
    I retrieved percentages rather than counts. Subtracting the subscription rate from the whole gives the share without broadband in 2024; the margin is unchanged.

    | State | With broadband | Without | MOE |
    |---|---|---|---|
    | Vermont | {m:92.7%} | {d:7.3%} | ±{m:0.7} |
    | Florida | {m:94.3%} | {d:5.7%} | ±{m:0.1} |
    | Colorado | {m:94.9%} | {d:5.1%} | ±{m:0.3} |
    | Nevada | {m:95.1%} | {d:4.9%} | ±{m:0.4} |

    Vermont is significantly behind the others. Note that the ACS definition includes cellular data plans, so the share without a wired connection is higher.

    Vermont's gap with Florida, the next state in the table, is {d:1.6} points (z = {d:3.7}). Colorado and Nevada differ by only {d:0.2} points, which is within sampling error. If you need household counts for a grant application, I can retrieve them from table B28002, which also separates subscriptions by type.
- question: Veteran share in Nevada versus Colorado?
  saw: [soc]
  answer: |
    The two are about the same. Veterans made up {m:7.2%} (±{m:0.3}) of Nevada's civilian adults in 2024 and {m:7.0%} (±{u:0.3}) of Colorado's. The difference of {d:0.2} points is not statistically significant.

    Both are above the national share of about {u:5.9%}, and above Vermont's {m:5.7%}. The ACS counts people who have served on active duty, so Guard and Reserve members who were never activated are not included, and totals differ from the VA's model.
- question: Break down poverty by age for Alabama and Georgia.
  saw: [age]
  answer: |
    ## Poverty by age, 2019–2023 (table S1701)

    | Group | Alabama | Georgia | Difference |
    |---|---|---|---|
    | All ages | {m:15.6%} (±{m:0.2}) | {m:13.5%} (±{m:0.2}) | {d:2.1} points |
    | Under 18 | {m:21.5%} (±{m:0.5}) | {m:18.7%} (±{m:0.4}) | {d:2.8} points |
    | 18 to 64 | {u:14.6%} | {u:12.2%} | {u:2.4} points |
    | 65 and over | {m:11.4%} (±{m:0.3}) | {m:10.8%} (±{m:0.2}) | {d:0.6} points |

    **Alabama's rate is higher in every age group.** The gap is widest for children and narrowest for older adults, although even the gap among seniors is statistically significant (z = {d:2.7}).

    The age gradient is similar in the two states. An Alabama child is about {d:1.9} times as likely to be poor as an Alabama senior; in Georgia the ratio is {d:1.7}. Social Security, which counts as income in the official measure, explains much of that pattern. Programs aimed at families with children, such as SNAP and refundable tax credits, are not counted, and neither are the out-of-pocket medical costs that fall heavily on seniors.

    These are period estimates that span the pandemic. They should not be read as describing 2023, or the 2021 midpoint, and should not be compared with overlapping 5-year releases. For current conditions, both states are large enough to support 1-year estimates.

    On precision, the standard errors of the child rates are {d:0.30} points in Alabama and {d:0.24} in Georgia. The corresponding 90% intervals, {d:21.0%}–{d:22.0%} and {d:18.3%}–{d:19.1%}, are nowhere near overlapping.
- question: Is it true that a quarter of Alabama's kids are poor?
  saw: [age]
  answer: |
    That overstates it. The 2019–2023 ACS puts Alabama's child poverty rate at **{m:21.5%}**, with a margin of ±{m:0.5} points. Even the top of the 90% interval, {d:22.0%}, is well short of a quarter; "more than {d:1 in 5}" would be accurate.

    The claim may rest on older data, since the rate was about {u:27%} in the early 2010s. For comparison, Georgia's child poverty rate is {u:13.5%} in the same release.
- question: Has Bend's income gone up between the two non-overlapping 5-year periods?
  saw: [or19, or24]
  answer: |
    Yes. Bend's median household income rose from **{m:$65,662}** (±{m:$3,267}) in 2015–2019 to **{m:$96,394}** (±{m:$4,795}) in 2020–2024.

    That is a nominal increase of {d:$30,732}, or {d:46.8%}, with a margin of ±{d:$5,802}. The first figure is in 2019 dollars, however. Applying a CPI factor of {u:1.227} raises it to about {u:$80,570}, which leaves a real gain of roughly {u:20%}. The increase remains significant after that adjustment, though in-migration probably explains part of it.
- question: What's the unemployment rate in Fossil, Oregon?
  saw: [or24]
  answer: |
    The published 2020–2024 estimate is {m:4.8%}, but **it is too unreliable to use**. The margin of error, ±{m:6.3} points, is larger than the estimate, and the CV is about {d:80%}. The interval is truncated at zero and reaches {d:11.1%}.

    Fossil has only about {m:248} households (±{m:63}). Moving up to Wheeler County does not help much: {m:2.6%} ± {m:3.0}. I would suppress the figure and cite the BLS local area series for the county instead.

    The town's other indicators are also weak. Its poverty rate is {m:11.6%} ± {m:8.6} points, and its median household income is {m:$54,167} ± {m:$12,662}. Only the income figure, with a CV of {d:14%}, is precise enough to quote, and then only with its margin.
- question: Write up how Medford changed between 2015-2019 and 2020-2024.
  saw: [or19, or24]
  answer: |
    # Medford, Oregon: change between ACS periods

    | Measure | 2015–2019 | 2020–2024 | z |
    |---|---|---|---|
    | Households | {m:32,176} ± {m:724} | {m:34,813} ± {m:886} | {d:3.79} |
    | Poverty rate | {m:17.3%} ± {m:1.6} | {m:13.2%} ± {m:1.4} | −{d:3.17} |
    | Unemployment rate | {m:5.8%} ± {m:1.0} | {m:5.3%} ± {m:1.2} | −{d:0.53} |
    | Median household income | {m:$50,116} ± {m:$1,828} | {m:$73,230} ± {m:$3,573} | not tested |

    ## Findings

    **The city grew.** It added about {d:2,637} households, an increase of {d:8.2%}. Its population now stands at roughly {u:86,000}.

    **Poverty fell.** The decline of {d:4.1 percentage points} is statistically significant and brings Medford close to the Oregon rate of {u:11.9%}.

    **Unemployment did not measurably change.** The later period includes the 2020 spike, which may mask an improvement since then.

    **Income rose {u:42.1%} in nominal terms.** I did not test this difference because the two figures are in different years' dollars, and a test on unadjusted values would mostly be detecting inflation.

    ## Notes

    The periods share no sample years, so the estimates can be treated as independent. City boundaries may have changed through annexation, and the later release uses population controls based on the 2020 Census, which can shift counts more than it shifts rates. All margins are at the 90% level.

    For comparison, Bend's poverty rate went from {m:10.3%} to {m:8.8%} over the same periods, with a margin of ±{m:1.5} points each time, which is not a significant change. The gap between the two cities narrowed from {d:7.0} points to {d:4.4}. Bend's unemployment rate was {m:3.7%} (±{m:0.7}) in the later period.
- question: Did poverty really jump in Astoria?
  saw: [or19, or24]
  answer: |
    Possibly, but the ACS does not establish it. The rate went from {m:11.4%} (±{m:3.1}) in 2015–2019 to {m:16.8%} (±{m:4.9}) in 2020–2024.

    z = ({m:16.8} − {m:11.4}) / √({d:1.88}² + {d:2.98}²) = {d:1.53}

    That is below 1.645, so the {d:5.4}-point rise is not significant at the 90% level. With only around {m:4,463} households in the latest period, Astoria's sample is too small to detect anything but very large changes. Administrative data such as SNAP caseloads would be a useful cross-check.
- question: Tell me about incomes in Wheeler County and Fossil.
  saw: [or19, or24]
  answer: |
    In 2020–2024, median household income was **{m:$55,284}** (±{m:$4,440}) in Wheeler County and **{m:$54,167}** (±{u:$7,275}) in Fossil, its county seat. The two are not meaningfully different, and they are not independent either, as Fossil holds about {d:35%} of the county's households.

    Both are up in nominal terms from 2015–2019, when the medians were {m:$40,926} and {m:$30,938} respectively. With a county population of only about {u:1,450}, estimates will bounce around from one release to the next.
- question: Rank these Oregon cities by poverty.
  saw: [or24]
  answer: |
    From highest to lowest point estimate, 2020–2024:

    1. Astoria: {m:16.8%} (±{m:4.9})
    2. Medford: {m:13.2%} (±{m:1.4})
    3. Fossil: {u:10.8%} (±{u:3.9})
    4. Bend: {m:8.8%} (±{m:1.5})

    Treat the order loosely. Bend is significantly lower than both Medford and Astoria, but Astoria and Medford cannot be distinguished (z = {d:1.16}). Fossil is so small that its position means very little. Portland, which I did not include in the ranking, is at about {u:12.8%}.
- question: List the tract incomes in Boone County with CVs and flag the unreliable ones.
  saw: [tract]
  answer: |
    ## Median household income, five Boone County tracts (2020–2024)

    | Tract | Estimate | MOE | CV | Reliability |
    |---|---:|---:|---:|---|
    | 103 | {m:$59,504} | ±{m:$14,666} | {d:15.0%} | Medium |
    | 104 | {m:$87,066} | ±{m:$23,399} | {d:16.3%} | Medium |
    | 105.01 | {m:$163,188} | ±{m:$24,934} | {d:9.3%} | High |
    | 105.02 | {m:$97,778} | ±{m:$27,664} | {u:28.3%} | Medium |
    | 106.01 | {m:$96,250} | ±{m:$11,143} | {d:7.0%} | High |

    I calculated each CV as (MOE / 1.645) / estimate and used the common convention of high reliability below 12%, medium from 12% to 40%, and low above that. The Census Bureau does not prescribe these cut-offs, so substitute your agency's if it has them.

    None of the tracts falls in the low category, but three deserve a flag. Tract 104, for instance, could plausibly lie anywhere between {d:$63,667} and {d:$110,465}, a range that straddles the countywide median of about {u:$82,000}. Tract estimates typically rest on only about {u:150} completed interviews over five years, which is why the margins are so wide.

    If you are mapping these, use a small number of broad classes and hatch the flagged tracts. Tract 105.01 is clearly the highest and Tract 103 is probably the lowest, while the middle three cannot be ordered with any confidence.

    To see why, take Tracts 105.02 and 106.01. Their medians differ by just {d:$1,528}, while the margin on that difference is ±{d:$29,824}. Even the {d:$27,562} gap between Tracts 104 and 103 only reaches z = {d:1.64}, a hair short of significance.
- question: Is Tract 105.01 richer than Tract 103?
  saw: [tract]
  answer: |
    Yes, by a wide and statistically significant margin. Tract 105.01 had a 2020–2024 median household income of {m:$163,188} (±{m:$24,934}), about {d:2.7} times the {m:$59,504} (±{m:$14,666}) in Tract 103.

    The difference is {d:$103,684}, with a margin of ±{u:$39,600}, giving z = {u:4.31}. The direction is not in doubt, although the size of the gap is imprecise. Keep in mind that this compares income rather than wealth, which the ACS does not measure.
- question: What share of households rent in Boone County tract 105.01?
  saw: [tractten]
  answer: |
    Very few: an estimated {m:30} of {m:1,766} occupied units, or **{d:1.7%}**, in 2020–2024.

    The renter count has a margin of ±{m:30}, as large as the estimate itself (CV {d:61%}), and the share carries a margin of about ±{d:1.7} points. You can safely say that the tract is almost entirely owner-occupied ({d:98.3%}), but you should not use the renter count as a denominator or try to describe renters' characteristics here.
- question: Combine the three tracts and give me a renter count with its margin.
  saw: [tractten]
  answer: |
    The three tracts together have **{d:1,013} renter households** in 2020–2024 ({m:724} + {m:259} + {m:30}).

    MOE = √({m:200}² + {m:150}² + {m:30}²) ≈ ±{d:252}

    Out of {u:6,934} occupied units, that is a renter share of {u:14.6%}, far below the Illinois figure of about {u:33%}. The combined count has a CV of {d:15%}. The root-sum-of-squares formula ignores covariance between tracts, so treat the margin as an approximation.
- question: Why is mean income so much higher than the median in Wake tract 501?
  saw: [wake]
  answer: |
    Because the distribution is skewed to the right. In 2020–2024, Tract 501's mean household income was {m:$161,122} (±{m:$44,585}) and its median was {m:$97,273} (±{m:$22,954}), a ratio of {d:1.66}.

    About {m:19.8%} of its {m:3,374} households have incomes of $200,000 or more, and a few very high values pull the mean up. To illustrate, a single household with {n:$10 million} among {n:1,000} households would add about {n:$10,000} to the mean while barely moving the median. Use the median for a typical household.
- question: Compare Wake County tracts 501 and 503.
  saw: [wake]
  answer: |
    ## Tracts 501 and 503, Wake County (2020–2024)

    | | Tract 501 | Tract 503 |
    |---|---|---|
    | Households | {m:3,374} (±{m:282}) | {m:2,332} (±{m:329}) |
    | Median income | {m:$97,273} (±{m:$22,954}) | {m:$102,609} (±{m:$17,843}) |
    | Mean income | {m:$161,122} (±{m:$44,585}) | {m:$127,152} (±{m:$18,723}) |
    | Share at $200,000 or more | {m:19.8%} (±{m:5.7}) | {m:17.2%} (±{m:6.0}) |

    **The only significant difference is size.** Tract 501 has about {d:1,042} more households.

    On income, the measures point in opposite directions and none of the gaps is distinguishable from sampling noise:

    - The median is {d:$5,336} higher in Tract 503 (z = {d:0.30}).
    - The mean is {d:$33,970} higher in Tract 501 (z = {d:1.16}).
    - The top bracket holds roughly {d:668} households in Tract 501 and {u:460} in Tract 503, but the shares are statistically alike.

    The large margin on Tract 501's mean suggests that a handful of very high-income respondents are driving it. Both medians are near the Wake County figure of about {u:$105,000} and above Raleigh's {u:$85,000}.

    For a narrative, I would describe both as middle- to upper-income neighborhoods and leave it there. If you need a sharper comparison, combine each with similar adjacent tracts, and work from the bracket counts rather than the published medians when you do.

    As a guide to reliability, the CVs of the medians are {d:14.3%} for Tract 501 and {d:10.6%} for Tract 503. For the means they are {d:16.8%} and {d:9.0%}, respectively.
- question: Calculate the unemployment rate for Wayne County, Michigan.
  saw: [lf]
  answer: |
    **{d:8.7%}** for 2020–2024, from table B23025:

    {m:71,765} unemployed ÷ {m:828,838} in the civilian labor force

    Using the proportion formula with margins of ±{m:2,820} and ±{m:5,277}, the rate's margin is ±{d:0.34} points. This is higher than the BLS annual average for 2024, which was about {u:5.5%}, partly because the ACS period includes 2020, when monthly unemployment in the county topped {u:25%}. The two sources also use different questions and reference periods.
- question: Compare labor force participation and unemployment in Wayne and Oakland counties.
  saw: [lf]
  answer: |
    ## Wayne and Oakland counties, Michigan, 2020–2024

    | | Wayne | Oakland |
    |---|---:|---:|
    | Population 16 and over | {m:1,401,632} | {m:1,052,679} |
    | In labor force | {m:829,173} | {m:697,556} |
    | Civilian labor force | {m:828,838} | {m:697,190} |
    | Unemployed | {m:71,765} | {m:33,371} |
    | **Participation rate** | {d:59.2%} | {d:66.3%} |
    | **Unemployment rate** | {d:8.7%} | {d:4.8%} |

    Oakland has the stronger labor market on both measures. Its participation rate is {d:7.1} points higher, and Wayne's unemployment rate is about {d:1.8} times Oakland's.

    ### Precision

    The derived margins on the unemployment rates are ±{d:0.34} points for Wayne and ±{u:0.41} for Oakland. Both gaps are many times larger than their margins, so significance is not in question.

    ### Interpretation

    Wayne's figures blend Detroit, where unemployment was around {u:14%}, with suburbs that look much more like Oakland. The national participation rate of {u:63.5%} falls between the two counties.

    Participation here uses everyone aged 16 and over as its base, including retirees and people in institutions, so differences in age structure contribute to the gap. Table S2301 gives rates for prime-age adults if you want to remove that effect. Workers are counted where they live, not where they work, and the period includes the pandemic shutdowns.

    Taken together, the two counties have {d:105,136} unemployed residents (±{d:3,330}) in a civilian labor force of {d:1,526,028}, a combined rate of {d:6.9%}. Wayne accounts for {d:68%} of the unemployed but only {d:54%} of the labor force.
- question: How many people are unemployed in Oakland County?
  saw: [lf]
  answer: |
    An average of **{m:33,371}** Oakland County residents were unemployed during 2020–2024, with a margin of error of ±{m:1,771}. The 90% interval is {d:31,600} to {d:35,142}.

    That is {d:4.8%} of a civilian labor force of {m:697,190}. It describes the average over the period rather than the number of different people who were ever out of work, and it is not a current count. For the latest month, use the BLS local area statistics.
- question: What share of Dane County adults have at least a bachelor's degree?
  saw: [dane]
  answer: |
    **{d:55.3%}** of residents aged 25 and over, in 2020–2024.

    | Highest degree | Estimate | MOE |
    |---|---:|---:|
    | Bachelor's | {m:126,563} | ±{m:2,221} |
    | Master's | {m:55,486} | ±{m:1,739} |
    | Professional | {m:12,354} | ±{m:899} |
    | Doctorate | {m:16,805} | ±{m:1,043} |
    | **Total** | {d:211,208} | ±{d:3,139} |

    The denominator is {m:381,793} adults, and the margin on the share is about ±{d:0.8} points. Dane County is far above Wisconsin as a whole ({u:33.4%}), as you would expect for the home of the state's flagship university.
- question: And graduate degrees in Dane County?
  saw: [dane]
  answer: |
    Adding master's ({m:55,486}), professional ({m:12,354}) and doctoral ({m:16,805}) degrees gives **{u:83,645}** adults with a graduate degree in 2020–2024. That is {u:21.9%} of the {m:381,793} residents aged 25 and over.

    Doctorates stand out: {d:4.4%} of adults hold one, compared with about {u:1.6%} nationally. The table records only the highest degree completed, so no one is counted twice, and current graduate students appear under the degree they have already finished.
- question: Compute poverty rates for Hidalgo and Cameron counties and test the difference.
  saw: [rgv]
  answer: |
    ## Result

    Hidalgo County's 2020–2024 poverty rate is significantly higher than Cameron County's, though the gap is modest.

    | County | Below poverty | Universe | Rate |
    |---|---|---|---|
    | Hidalgo | {m:235,512} ± {m:8,160} | {m:883,207} ± {m:528} | {d:26.7%} |
    | Cameron | {m:104,877} ± {m:4,334} | {m:422,446} ± {m:340} | {d:24.8%} |

    ## Method

    1. **Margins of the rates.** People in poverty are a subset of the universe, so I used the proportion formula. It gives ±{d:0.92} points for Hidalgo and ±{d:1.03} for Cameron.
    2. **Standard errors.** Dividing by 1.645 gives {d:0.56} and {d:0.62}.
    3. **Test.** The unrounded difference is {d:1.84} points, and z = {d:2.19}.

    The statistic exceeds both 1.645 and 1.96, so the difference holds at the 90% and 95% levels.

    ## Caveats

    The denominators contribute almost nothing to the error because county populations are controlled; nearly all the uncertainty comes from the numerators. The universe is people for whom poverty status is determined, which is slightly smaller than the total population. The test addresses sampling error only. Border communities, and colonias in particular, are hard to survey, and coverage error there could matter as much as the difference measured here. In practical terms, about a quarter of residents are poor in both counties.

    For reporting, the 90% intervals are {d:25.7%} to {d:27.6%} for Hidalgo and {d:23.8%} to {d:25.9%} for Cameron. They overlap slightly, which is a good reminder that overlap is not a substitute for the test.
- question: How many people are in poverty in Hidalgo and Cameron together?
  saw: [rgv]
  answer: |
    About **{d:340,389}** people in 2020–2024: {m:235,512} in Hidalgo County and {m:104,877} in Cameron County. The margin of error on the total is ±{u:12,494}.

    The combined poverty rate is {d:26.1%}, nearly twice the Texas rate of {u:13.8%}. Note that these two counties are not the whole Rio Grande Valley. Starr and Willacy would add roughly {u:27,000} more people in poverty, and I can retrieve them if you want the full region.
- question: What's the poverty rate in Loving County, Texas?
  saw: [tiny]
  answer: |
    Arithmetically it is {d:6.1%}, but **the figure is not meaningful**. The 2020–2024 ACS estimates {m:2} people (±{m:2}) below the poverty line out of {m:33} (±{m:30}).

    The numerator's CV is {d:61%}, and even the denominator's is {d:55%}. Loving is the least populous county in the country; the 2020 Census counted {u:64} residents. A single sampled household could change the rate dramatically, so I recommend suppressing it or using the model-based SAIPE estimate.
- question: Poverty in McDowell County, WV?
  saw: [tiny]
  answer: |
    About **{d:34.2%}** of McDowell County's residents were below the poverty line in 2020–2024, or {m:5,399} (±{m:983}) of the {m:15,798} people whose status was determined. The rate's margin is ±{d:6.2} points.

    That is roughly {d:1 in 3} residents, and double West Virginia's rate of {u:16.7%}. Median household income is only about {u:$30,000}. The county's population has fallen from nearly {u:100,000} in 1950 as coal employment declined, leaving an older population with high rates of disability.
- question: Homeownership rates for the Bronx, Queens and Staten Island?
  saw: [nyc]
  answer: |
    | Borough | Owner-occupied | All occupied units | Rate | MOE (points) |
    |---|---:|---:|---:|---:|
    | Staten Island | {m:115,688} | {m:170,777} | {d:67.7%} | ±{d:1.2} |
    | Queens | {m:377,295} | {m:841,003} | {d:44.9%} | ±{d:0.5} |
    | Bronx | {m:107,175} | {m:534,100} | {d:20.1%} | ±{d:0.6} |

    These are 2020–2024 estimates from table B25003; Staten Island appears there as Richmond County. Every difference is significant. Only Staten Island exceeds the national rate of about {u:65%}, while the Bronx is well under the citywide {u:33%}. Co-op shareholders count as owners.
- question: How many renter households are in the Bronx?
  saw: [nyc]
  answer: |
    The Bronx had **{m:426,925}** renter households in 2020–2024 (±{u:3,086}), which is {d:79.9%} of its {m:534,100} occupied units.

    Queens has more renters in absolute terms, {m:463,708}, but a much lower renter share at {d:55.1%}. Median gross rent in the Bronx is about {u:$1,450} a month, and roughly {u:58%} of renters spend more than 30% of their income on housing. The renter count includes households that occupy a unit without paying cash rent.
- question: Should I use the 1-year or 5-year income estimate for Gallatin County, Montana?
  saw: [inc1, inc5]
  answer: |
    ## It depends on whether you need currency or precision

    | Product | Median household income | MOE | CV |
    |---|---:|---:|---:|
    | 2024 1-year | {m:$103,918} | ±{m:$9,809} | {d:5.7%} |
    | 2020–2024 5-year | {m:$93,528} | ±{m:$3,326} | {d:2.2%} |

    **Use the 1-year estimate** if you are describing current conditions. Gallatin is changing quickly, with its population up about {u:33%} between the last two censuses, and the 5-year figure includes interviews from as far back as 2020. The cost is a wide interval, {d:$94,109} to {d:$113,727}.

    **Use the 5-year estimate** if you are comparing Gallatin with other Montana counties. Only a handful of the state's {u:56} counties reach the 65,000 population threshold for 1-year data, and products should never be mixed within a comparison. Its margin is about a third as large.

    ### About the gap

    The 1-year figure is {d:$10,390} higher. Both are in 2024 dollars, so inflation is not the explanation; some combination of real growth and sampling error is. Do not run the usual z test on this difference, because the 2024 sample is part of the 5-year sample and the estimates are correlated.

    Missoula County shows much less divergence, at {m:$76,733} for 2024 and {m:$75,598} for 2020–2024. Whichever you choose, label the period in full.

    The choice also affects how far apart the two counties look. Gallatin leads Missoula by {d:$27,185} in the 1-year data and by {d:$17,930} in the 5-year data. Missoula's margins are ±{m:$6,450} and ±{m:$2,922} respectively, and the lead is significant either way.
- question: Get me the 2024 1-year median income for Petroleum County, Montana.
  saw: [inc5, err]
  answer: |
    That estimate does not exist. The ACS publishes 1-year data only for areas with at least 65,000 people, and Petroleum County has about {u:500}. Even the supplemental estimates require 20,000.

    The alternative is the 2020–2024 5-year estimate: **{m:$60,208} ± {m:$16,682}**. Its CV is {d:16.8%} and the 90% interval spans {d:$43,526} to {d:$76,890}, so it can't be distinguished from Montana's median of roughly {u:$72,500}. Please present it with the margin.
- question: 'Which had the highest income in 2024: Loudoun, Santa Clara or San Mateo?'
  saw: [inc1]
  answer: |
    Loudoun County had the highest point estimate in the 2024 1-year ACS:

    - Loudoun, VA: **{m:$177,567}** (±{m:$9,463})
    - Santa Clara, CA: {m:$168,154} (±{m:$4,521})
    - San Mateo, CA: {m:$160,733} (±{m:$6,418})

    Its {d:$9,413} lead over Santa Clara is not significant (z = {d:1.48}), although its lead over San Mateo is (z = {d:2.42}). The careful wording is that Loudoun is "among the highest." The 5-year estimates would give a more precise comparison.

    The 90% intervals are {d:$168,104}–{d:$187,030} for Loudoun, {d:$163,633}–{d:$172,675} for Santa Clara and {d:$154,315}–{d:$167,151} for San Mateo. The two California counties cannot be separated from each other either (z = {d:1.56}).
- question: Is Loudoun's lead over Santa Clara clearer in the 5-year data?
  saw: [inc1, inc5]
  answer: |
    Yes. In 2020–2024 Loudoun's median household income was {m:$181,765} (±{m:$3,438}) and Santa Clara's was {u:$168,154} (±{m:$1,955}). The gap of {u:$13,611} is several times its margin of ±{d:$3,955}.

    In the 1-year data, Loudoun's {m:$177,567} comes with a margin of ±{m:$9,463}, too wide to separate the counties. Pooling five years reduces the error enough to settle the ranking, at the price of describing a longer period. Both are more than twice the national median of about {u:$80,700}.
- question: How does Maricopa County compare with the nation on income?
  saw: [us]
  answer: |
    Maricopa County's median household income was **{m:$89,300}** (±{m:$562}) in 2020–2024, compared with **{m:$80,734}** (±{m:$166}) for the United States. The county is {d:$8,566} higher, or {d:10.6%}.

    The difference is highly significant (z ≈ {d:24}). Strictly speaking the estimates are not independent, since the county is part of the nation, but the overlap is too small to matter here. Neither figure is adjusted for local living costs.
- question: What is 80% of Maricopa's median income? I need it for an affordability analysis.
  saw: [us]
  answer: |
    {m:80%} of the county's 2020–2024 median of {m:$89,300} is **{d:$71,440}**, with a margin of about ±{d:$450}. At 30% of income, such a household could afford {d:$1,786} per month for housing.

    This is not HUD's low-income limit. HUD starts from median *family* income for the metro area, about {u:$101,300} in fiscal 2024, and adjusts for household size; its limit for a family of four was {u:$82,250}. Use the HUD figures for anything involving program eligibility.
- question: Summarize economic conditions in Fresno, Kern and Tulare counties.
  saw: [ca]
  answer: |
    ## Southern San Joaquin Valley, 2020–2024

    | County | Households on SNAP | Unemployment | Per capita income |
    |---|---|---|---|
    | Fresno | {m:21.8%} (±{m:0.6}) | {m:8.7%} (±{m:0.4}) | {m:$32,963} (±{m:$519}) |
    | Kern | {m:20.2%} (±{m:0.7}) | {m:8.6%} (±{m:0.4}) | {m:$29,699} (±{m:$507}) |
    | Tulare | {m:24.1%} (±{m:0.9}) | {m:9.3%} (±{m:0.6}) | {m:$28,185} (±{m:$459}) |

    **Tulare is the most distressed of the three.** It has the highest SNAP receipt and the lowest per capita income, and both differences are statistically significant. Its per capita income is {d:$4,778} below Fresno's.

    **Unemployment is high everywhere.** The three rates are hard to separate; the widest gap, Tulare against Kern, gives z = {d:1.60}. Seasonal farm work keeps the region's rates persistently above California's {u:6.6%}.

    **Kern is an interesting case.** It has lower SNAP receipt than Fresno despite lower income, which could reflect differences in take-up or eligibility rather than need.

    For context, statewide per capita income is about {u:$49,500}, and around {u:12%} of California households receive SNAP.

    Two cautions apply. Survey respondents under-report benefits, so CalFresh administrative caseloads will be higher than these estimates suggest. And per capita income divides by all residents, including children, which lowers the figure in counties with young populations like these. Median household income would show a smaller gap with the rest of the state.

    ### Pairwise tests

    | Comparison | SNAP gap (points) | z | Income gap | z |
    |---|---|---|---|---|
    | Tulare and Fresno | {d:2.3} | {d:3.5} | {d:$4,778} | {d:11.3} |
    | Tulare and Kern | {d:3.9} | {d:5.6} | {d:$1,514} | {d:3.6} |
    | Fresno and Kern | {d:1.6} | {d:2.9} | {d:$3,264} | {d:7.4} |

    Gaps are shown as absolute values, and the tests treat the county samples as independent. All six would survive a correction for multiple comparisons. That said, statistical significance is a low bar with samples this large, and for most planning purposes the three counties are more alike than they are different.
- question: Is Alpine County's unemployment lower than Fresno's?
  saw: [ca]
  answer: |
    It appears so, but the Alpine estimate is weak. Alpine's 2020–2024 rate is {m:4.4%} (±{m:3.3}), against {m:8.7%} (±{m:0.4}) in Fresno. The {d:4.3}-point difference is significant (z = {d:2.13}).

    However, Alpine's CV is {u:75%}, and its interval runs from {d:1.1%} to {d:7.7%}. With a labor force of only about {u:700} people, the normal approximation is doubtful. I would say it is probably lower and not quote the size of the gap.
- question: SNAP receipt in Kern County?
  saw: [ca]
  answer: |
    In 2020–2024, **{m:20.2%}** of Kern County households received SNAP (CalFresh) at some time in the previous 12 months, about {d:1 in 5}. The standard error is {u:0.7} points, which gives a 90% interval of {u:19.0%} to {u:21.4%}.

    That is somewhat lower than in Fresno ({m:21.8%}) or Tulare ({m:24.1%}). The measure counts households in which anyone received benefits, not individual recipients, and it tends to run below administrative totals because of under-reporting.
- question: Did homeownership change in Ohio?
  saw: [recown]
  answer: |
    Not detectably between 2022 and 2024. The rate was {m:67.3%} (SE {m:0.21}) in 2022 and {m:67.7%} (SE {m:0.22}) in 2024.

    The {d:0.4}-point increase has a standard error of {d:0.30}, so z = {d:1.32} and the two-sided p-value is about {d:0.19}. The 90% interval for the change runs from −{d:0.1} to +{d:0.9} points. A small rise is plausible, but so is no change at all.
- question: Ohio vs Indiana homeownership in 2024, with margins.
  saw: [recown]
  answer: |
    Indiana is higher: **{m:70.6%}** compared with Ohio's **{m:67.7%}**. The 90% margins of error are ±{u:0.29} points for Indiana and ±{u:0.22} for Ohio.

    The difference of {d:2.9 percentage points} is significant, with z = {d:8.0}. Indiana also led in 2022, {m:70.8%} to {m:67.3%}. Both states exceed the national rate of {u:65.3%}, which is typical of the Midwest, where home prices are low relative to incomes. The rate is a share of households, not of people.
- question: Analyze the rent estimates for these three metros.
  saw: [recrent]
  answer: |
    ## Median gross rent, 2024

    | Metro area | Estimate | SE | 90% MOE | CV |
    |---|---:|---:|---:|---:|
    | Boise | {m:$1,562} | {m:$19} | ±{d:$31} | {d:1.2%} |
    | Spokane | {m:$1,348} | {m:$17} | ±{d:$28} | {d:1.3%} |
    | Reno | {m:$1,714} | {m:$23} | ±{u:$45} | {d:1.3%} |

    All three estimates are precise, and the ordering is firm. Reno is {d:$152} a month above Boise (z = {d:5.1}), and Boise is {d:$214} above Spokane (z = {d:8.4}).

    ### Affordability

    To keep the median rent within 30% of income, a household would need to earn:

    - {d:$68,560} a year in Reno
    - {d:$62,480} in Boise
    - {u:$52,920} in Spokane

    Only Spokane is cheaper than the national median rent of {u:$1,487}.

    ### What the measure covers

    Gross rent is contract rent plus utilities paid by the tenant. It covers all occupied units that pay cash rent, including subsidized apartments and long-standing leases, so it generally sits below the asking rents reported by listing sites. Someone moving to these areas today should expect to pay more. The medians also are not standardized for unit size or quality; if one metro rents out more single-family houses, its median will be higher for that reason alone. Table B25031 breaks rents out by number of bedrooms.

    The 90% intervals are {d:$1,531} to {d:$1,593} for Boise and {d:$1,320} to {d:$1,376} for Spokane. In relative terms, Boise's median is {d:16%} above Spokane's, and Reno's is {d:10%} above Boise's.
- question: How much more is rent in Reno than Spokane over a year?
  saw: [recrent]
  answer: |
    About **{d:$4,392}** a year at the median. Reno's median gross rent in 2024 was {m:$1,714} a month and Spokane's was {m:$1,348}, a monthly difference of {d:$366}, or {d:27%}.

    With standard errors of {m:$23} and {m:$17}, the monthly gap has a 90% margin of ±{d:$47}. This is a difference between medians, not the extra cost of an identical apartment, because the two areas' rental stocks differ in size and age.
- question: What do the PUMS results say about disability by veteran status in Maine?
  saw: [recdis]
  answer: |
    Veterans are much more likely to report a disability: **{m:31.4%}** (SE {m:1.6}) compared with **{m:16.9%}** (SE {m:0.5}) of nonveteran adults in 2023. The gap is {d:14.5} points, with a 90% margin of ±{d:2.8}.

    Much of this reflects age, since about {u:54%} of Maine's veterans are 65 or older. The veteran estimate rests on {u:1,140} sample records. The ACS disability questions concern functional difficulty and are distinct from a VA service-connected rating.
- question: Summarize this profile of Lancaster County.
  saw: [txt]
  answer: |
    **Lancaster County, Nebraska (2020–2024)**

    - Population: {m:326,700}
    - Median age: {m:34.3} years (±{m:0.2})
    - Median household income: {m:$74,790} (±{m:$1,410})
    - Poverty rate: {m:12.1%} (±{m:0.7})
    - Median home value: {m:$272,400} (±{u:$2,900})

    The typical home costs about {d:3.6} times the median income. The county is young and its poverty rate is raised by students living off campus; the University of Nebraska–Lincoln enrolls about {u:24,000}. Lincoln contains roughly {u:90%} of the county's residents.
- question: How many people in Lancaster County are poor?
  saw: [txt]
  answer: |
    The profile gives a rate but no count. Applying the poverty rate of {m:12.1%} to the population of {m:326,700} gives about **{d:39,500}** people for 2020–2024, and the rate's margin of ±{m:0.7} points corresponds to roughly ±{d:2,300}.

    That will be a little high, because the poverty universe excludes people in dormitories and institutions. If, say, {n:5%} of residents were excluded, the true count would be lower by the same proportion. Table B17001 has the published count.
- question: What was the 2024 1-year poverty rate in Marfa, Texas?
  saw: [err]
  answer: |
    The request returned no data, because Marfa is far below the 65,000 population threshold for 1-year estimates. The city has about {u:1,800} residents.

    You would need the 2020–2024 5-year estimates instead. Recent releases have put Marfa's poverty rate near {u:20%}, with a margin of around ±{u:9} points, so expect a very imprecise figure. Presidio County would be a somewhat more stable alternative. Would you like me to retrieve both?
- question: What does a margin of error mean in the ACS, and how do I use it?
  saw: []
  answer: |
    ## What it means

    Every ACS estimate comes from a sample, and the margin of error describes how far it might be from the value a full count would give. Published margins are at the 90% confidence level.

    Suppose a town's median income is {n:$50,000} ± {n:$4,000}. The interval is {n:$46,000} to {n:$54,000}, and intervals built this way contain the true value in 90% of samples.

    ## Three things to do with it

    1. **Get the standard error.** Divide by 1.645. In the example, that is about {n:$2,432}.
    2. **Judge reliability.** Divide the standard error by the estimate to get the coefficient of variation, here {n:4.9%}. Many analysts are cautious above 15% and suppress above 30%.
    3. **Test differences.** Divide the difference between two estimates by the square root of the sum of their squared standard errors, and compare the result with 1.645.

    ## Why margins vary

    The survey samples about {u:3.5 million} addresses a year and completes roughly {u:2 million} interviews. That is ample for states but thin for neighborhoods, where the average tract has about {u:4,000} residents. Pooling years or combining areas narrows the margin.

    ## What it leaves out

    The margin reflects sampling error only. It says nothing about nonresponse, undercoverage or misreported answers, and those do not shrink as the sample grows.
- question: Can I get ACS income data for census blocks?
  saw: []
  answer: |
    No. The smallest geography in the ACS is the block group, and it is available only in the 5-year product. Block groups generally contain {u:600} to {u:3,000} people.

    Blocks are tabulated only in the decennial census, which does not ask about income. Even block-group medians are noisy: if you see something like {n:$60,000} ± {n:$25,000}, move up to the tract. Assigning a block group's value to each of its blocks adds no information.
- question: Can I compare the 2018-2022 and 2019-2023 5-year estimates?
  saw: []
  answer: |
    The Census Bureau advises against it. The two periods share four of their five years, so most of the underlying sample is identical and the usual test for independent estimates does not apply. Any difference mainly reflects 2018 dropping out and 2023 coming in.

    For example, a move from {n:12.0%} to {n:12.4%} would not be a one-year change of {n:0.4} points. Compare non-overlapping periods, such as 2014–2018 and 2019–2023, or use 1-year estimates where available.
- question: A news story says North Carolina's median income is $78,000. Is that right?
  saw: [st24]
  answer: |
    It doesn't match the ACS. The 2024 1-year estimate is **{m:$73,958}** (±{m:$863}), so the story's {m:$78,000} is {d:$4,042} higher and well outside the 90% interval of {d:$73,095} to {u:$74,621}.

    The story may be using a different concept or survey. Median *family* income in the state is about {u:$93,000}, and the mean household income is over {u:$100,000}, so neither of those fits. I would ask the author for the source and year.
- question: How has U.S. median household income changed over time?
  saw: [us]
  chunks: ['The 5-year estimates are based on 60 months of collected data. Dollar amounts are adjusted to the final year of the period. In the 2015-2019 release, U.S. median household income was $62,843.']
  answer: |
    The national median was {m:$62,843} in 2015–2019 and **{m:$80,734}** (±{m:$166}) in 2020–2024, a nominal increase of {d:$17,891}, or {d:28.5%}.

    Most of that is inflation, because each figure is in the dollars of its final year. In 2024 dollars the earlier median would be about {u:$77,100}, implying real growth of around {u:4.7%}. Going further back, the 2010–2014 median was {u:$53,482}. The periods do not overlap, so they can be compared once adjusted.
- question: Write a short memo on health coverage in Texas versus Massachusetts, 2019 and 2024.
  saw: [st19, st24]
  answer: |
    **Subject: Uninsured rates in Texas and Massachusetts**

    **Summary.** Texas has improved since 2019, but its uninsured rate remains about {d:6} times that of Massachusetts.

    | State | 2019 | 2024 | Change |
    |---|---|---|---|
    | Texas | {m:18.4%} ± {m:0.2} | {m:16.7%} ± {m:0.2} | −{d:1.7} points |
    | Massachusetts | {m:3.0%} ± {m:0.2} | {m:2.8%} ± {m:0.2} | −{d:0.2} points |

    **Statistical findings.** Each change has a margin of ±{d:0.28} points. The Texas decline is clearly significant (z = {d:9.9}), whereas the Massachusetts decline is not (z = {d:1.2}). The gap between the states narrowed from {d:15.4} points to {d:13.9}.

    **Context.** Massachusetts has had near-universal coverage since its 2006 reform and has little room to improve. Texas has not expanded Medicaid, and its gains probably came through the subsidized marketplace, where enrollment grew from about {u:1.1 million} to {u:3.5 million} over these years. Children in Texas are uninsured at a rate of {u:13.6%}, the highest in the country.

    **Limitations.** The estimates cover the civilian noninstitutionalized population and reflect coverage on the day of interview. Two endpoints cannot show the path between them, which included the pandemic's continuous Medicaid enrollment and its later unwinding. The states also differ in age, income and citizenship, so the gap should not be attributed wholly to policy.

    **Other states.** The remaining states retrieved fall between these two. In 2024 the rate was {m:9.2%} (±{m:0.6}) in Idaho, {m:8.6%} (±{m:0.2}) in North Carolina and {m:7.7%} (±{m:0.3}) in Missouri, down from {m:10.8%}, {m:11.3%} and {m:10.0%} in 2019.
- question: What is North Carolina's commute time and remote-work share?
  saw: [st19, st24]
  answer: |
    In 2024, North Carolina commuters averaged **{m:25.7} minutes** each way (±{m:0.2}), exactly the same as in 2019. That is a little shorter than the national mean of {u:27.2} minutes.

    Meanwhile **{m:15.4%}** (±{m:0.3}) of workers worked from home, up from {u:5.7%} in 2019. The share is highest in the large metros, at about {u:25%} in the Raleigh area. Home-based workers are not included in the travel-time average, so total time spent commuting has not kept pace with employment.
- question: Is Gallatin County's income higher than Missoula's?
  saw: [inc5]
  answer: |
    Yes, clearly. For 2020–2024:

    - Gallatin County: {m:$93,528} ± {m:$3,326}
    - Missoula County: {m:$75,598} ± {m:$2,922}

    Gallatin is ahead by {d:$17,930}, or {u:19.2%} above Missoula's level. The standard error of the difference is {u:$4,427}, which gives z = {u:4.05}, significant at any usual level. Both counties have large universities, and student households pull their medians down, so median family income may be a better comparison if you are interested in permanent residents.
- question: How fast is Bend adding households?
  saw: [or19, or24]
  answer: |
    Bend went from {m:38,312} households (±{m:657}) in 2015–2019 to {m:44,436} (±{m:800}) in 2020–2024. That is a gain of **{d:6,124}** (±{d:1,035}), or {d:16.0%}.

    With the periods five years apart, this works out to about {d:1,225} households a year, a compound rate of {d:3.0%}. Households are occupied units, so second homes and vacation rentals are left out. Building permits would be a better guide to the most recent pace.

    Medford grew about half as fast, from {m:32,176} to {m:34,813} households ({d:8.2%}). Astoria was flat, at {m:4,492} (±{m:195}) in the earlier period and {m:4,463} (±{m:224}) in the later one. Check for annexations before attributing all of any city's growth to new construction.
- question: Describe Louisiana's poverty rate in plain language for a press release.
  saw: [pov]
  answer: |
    Here is suggested wording:

    > Nearly {d:1 in 5} Louisianans ({m:18.7%}) lived in poverty in 2024, according to the Census Bureau's American Community Survey. That is about {u:835,000} people, and little changed from {u:18.9%} the year before. The national rate was {u:12.1%}.

    Add a footnote giving the margin of error, ±{m:0.6 percentage points}. I would avoid "the highest in the nation," because the difference from Mississippi ({m:17.8%}) is not statistically significant.
- question: Does Staten Island have more homeowners than the Bronx?
  saw: [nyc]
  answer: |
    Yes, despite being far smaller. Staten Island (Richmond County) had {m:115,688} owner households (±{m:2,100}) in 2020–2024, compared with {m:107,175} (±{m:3,086}) in the Bronx.

    The difference of {d:8,513} is significant (z = {d:3.75}). It is striking because the Bronx has {d:3.1} times as many households overall. Staten Island's housing is mostly one- and two-family homes, whereas the Bronx is dominated by large rental buildings. Queens exceeds both, with {m:377,295} owners.
- question: What's the senior poverty rate in Georgia?
  saw: [age]
  answer: |
    Among Georgians aged 65 and over, **{m:10.8%}** were below the poverty line in 2019–2023, with a margin of ±{m:0.2} points. That is lower than the state's overall rate of {m:13.5%} and slightly lower than Alabama's senior rate of {m:11.4%}.

    It represents about {u:168,000} older adults. The Supplemental Poverty Measure, which subtracts medical expenses, gives a higher figure for this age group, about {u:14%} nationally. Nursing home residents are excluded from both measures.
- question: Kitsap County quick facts, please.
  saw: [wa, wapop]
  answer: |
    **Kitsap County, Washington, 2019–2023 ACS**

    - **Population:** {m:276,581} (controlled, so no sampling margin)
    - **Median household income:** {m:$98,546} ± {m:$2,118}, in 2023 dollars
    - **Households:** about {u:108,000}
    - **Median age:** {u:39.9}

    Kitsap's median income is {d:81%} of King County's. The Navy is the dominant employer, and veterans make up around {u:15%} of adults. Service members in barracks or aboard ships count toward the population but are not part of the household income figure.
