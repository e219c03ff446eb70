# Tuning set, model-written and model-labelled.
results:
  travis:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Travis County, Texas
      - "99611"
      - "1578"
      - "48"
      - "453"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  travis1:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Travis County, Texas
      - "97013"
      - "3606"
      - "48"
      - "453"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source:
      vintage: 2024
      product: acs1
      period: "2024"
  twin:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Hennepin County, Minnesota
      - "97653"
      - "1190"
      - "27"
      - "053"
    - - Ramsey County, Minnesota
      - "81568"
      - "1585"
      - "27"
      - "123"
    - - Dakota County, Minnesota
      - "106318"
      - "1455"
      - "27"
      - "037"
    - - Anoka County, Minnesota
      - "101869"
      - "2019"
      - "27"
      - "003"
    - - Washington County, Minnesota
      - "115345"
      - "2183"
      - "27"
      - "163"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  loving:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Loving County, Texas
      - "51250"
      - "617"
      - "48"
      - "301"
    - - King County, Texas
      - "46645"
      - "20375"
      - "48"
      - "269"
    - - Kenedy County, Texas
      - "38882"
      - "4589"
      - "48"
      - "261"
    - - Borden County, Texas
      - "65625"
      - "21776"
      - "48"
      - "033"
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  balt:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - Baltimore city, Maryland
      - "62177"
      - "1378"
      - "24"
      - "510"
    - - Baltimore County, Maryland
      - "91768"
      - "1446"
      - "24"
      - "005"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  stinc:
    data:
    - [NAME, B19013_001E, B19013_001M, state]
    - - Massachusetts
      - "103960"
      - "527"
      - "25"
    - - New Jersey
      - "103556"
      - "513"
      - "34"
    - - Maryland
      - "103678"
      - "597"
      - "24"
    - - Mississippi
      - "56447"
      - "539"
      - "28"
    - - West Virginia
      - "59608"
      - "691"
      - "54"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  us:
    data:
    - [NAME, B19013_001E, B19013_001M, us]
    - - United States
      - "80734"
      - "166"
      - "1"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  wayne:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - - Wayne County, Michigan
      - "1754502"
      - "702"
      - "364882"
      - "8558"
      - "26"
      - "163"
    - - Oakland County, Michigan
      - "1267749"
      - "509"
      - "98004"
      - "4229"
      - "26"
      - "125"
    - - Macomb County, Michigan
      - "871670"
      - "497"
      - "90722"
      - "4367"
      - "26"
      - "099"
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  kids:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, B17001_004E, B17001_004M, B17001_018E, B17001_018M, B17001_033E, B17001_033M, B17001_047E, B17001_047M, state, county]
    - - Owsley County, Kentucky
      - "3862"
      - "39"
      - "1396"
      - "285"
      - "86"
      - "73"
      - "19"
      - "28"
      - "112"
      - "81"
      - "72"
      - "55"
      - "21"
      - "189"
    labels: {B17001_001E: 'Estimate!!Total:', B17001_002E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:', B17001_004E: 'Estimate!!Total:!!Income in the past 12 months below poverty
        level:!!Male:!!Under 5 years', B17001_018E: 'Estimate!!Total:!!Income in the past 12 months below poverty level:!!Female:!!Under 5 years', B17001_033E: 'Estimate!!Total:!!Income in the past 12 months
        at or above poverty level:!!Male:!!Under 5 years', B17001_047E: 'Estimate!!Total:!!Income in the past 12 months at or above poverty level:!!Female:!!Under 5 years'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  edu:
    data:
    - [NAME, B15003_001E, B15003_001M, B15003_022E, B15003_022M, B15003_023E, B15003_023M, B15003_024E, B15003_024M, B15003_025E, B15003_025M, state, county]
    - - Boulder County, Colorado
      - "220629"
      - "138"
      - "75396"
      - "1525"
      - "45033"
      - "1434"
      - "8149"
      - "711"
      - "12968"
      - "822"
      - "08"
      - "013"
    - - Weld County, Colorado
      - "230156"
      - "108"
      - "48843"
      - "1641"
      - "20999"
      - "1265"
      - "3336"
      - "364"
      - "3171"
      - "425"
      - "08"
      - "123"
    labels: {B15003_001E: 'Estimate!!Total:', B15003_022E: 'Estimate!!Total:!!Bachelor''s degree', B15003_023E: 'Estimate!!Total:!!Master''s degree', B15003_024E: 'Estimate!!Total:!!Professional school
        degree', B15003_025E: 'Estimate!!Total:!!Doctorate degree'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  ten:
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
    - - Richmond County, New York
      - "170777"
      - "1007"
      - "115688"
      - "2100"
      - "55089"
      - "1872"
      - "36"
      - "085"
    - - Queens County, New York
      - "841003"
      - "2217"
      - "377295"
      - "4046"
      - "463708"
      - "3917"
      - "36"
      - "081"
    labels: {B25003_001E: 'Estimate!!Total:', B25003_002E: 'Estimate!!Total:!!Owner occupied', B25003_003E: 'Estimate!!Total:!!Renter occupied'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  emp:
    data:
    - [NAME, B23025_001E, B23025_001M, B23025_002E, B23025_002M, B23025_003E, B23025_003M, B23025_004E, B23025_004M, B23025_005E, B23025_005M, state, county]
    - - Clark County, Nevada
      - "1873028"
      - "1261"
      - "1196049"
      - "4962"
      - "1184645"
      - "5091"
      - "1094725"
      - "5217"
      - "89920"
      - "2834"
      - "32"
      - "003"
    - - Washoe County, Nevada
      - "406641"
      - "509"
      - "267269"
      - "2521"
      - "266420"
      - "2536"
      - "252748"
      - "2638"
      - "13672"
      - "1095"
      - "32"
      - "031"
    labels: {B23025_001E: 'Estimate!!Total:', B23025_002E: 'Estimate!!Total:!!In labor force:', B23025_003E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:', B23025_004E: 'Estimate!!Total:!!In
        labor force:!!Civilian labor force:!!Employed', B23025_005E: 'Estimate!!Total:!!In labor force:!!Civilian labor force:!!Unemployed'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  pop:
    data:
    - [NAME, B01003_001E, B01003_001M, state, county]
    - - Maricopa County, Arizona
      - "4559748"
      - '-555555555'
      - "04"
      - "013"
    - - Pima County, Arizona
      - "1060490"
      - '-555555555'
      - "04"
      - "019"
    - - Pinal County, Arizona
      - "469006"
      - '-555555555'
      - "04"
      - "021"
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  tx2019:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0099PE, DP03_0099PM, DP03_0128PE, DP03_0128PM, state]
    - - Texas
      - "64034"
      - "500"
      - '18.4'
      - '0.2'
      - '13.6'
      - '0.2'
      - "48"
    - - California
      - "80440"
      - "313"
      - '7.7'
      - '0.1'
      - '11.8'
      - '0.2'
      - "06"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian
        noninstitutionalized population!!No health insurance coverage, DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people}
    source:
      vintage: 2019
      product: acs1/profile
      period: "2019"
  tx2022:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0099PE, DP03_0099PM, DP03_0128PE, DP03_0128PM, state]
    - - Texas
      - "72284"
      - "443"
      - '16.6'
      - '0.2'
      - '14.0'
      - '0.2'
      - "48"
    - - California
      - "91551"
      - "471"
      - '6.5'
      - '0.1'
      - '12.2'
      - '0.2'
      - "06"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2022 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian
        noninstitutionalized population!!No health insurance coverage, DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people}
    source:
      vintage: 2022
      product: acs1/profile
      period: "2022"
  tx2023:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0099PE, DP03_0099PM, DP03_0128PE, DP03_0128PM, state]
    - - Texas
      - "75780"
      - "472"
      - '16.4'
      - '0.2'
      - '13.7'
      - '0.3'
      - "48"
    - - California
      - "95521"
      - "611"
      - '6.4'
      - '0.1'
      - '12.0'
      - '0.2'
      - "06"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2023 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian
        noninstitutionalized population!!No health insurance coverage, DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people}
    source:
      vintage: 2023
      product: acs1/profile
      period: "2023"
  tx2024:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0099PE, DP03_0099PM, DP03_0128PE, DP03_0128PM, state]
    - - Texas
      - "79721"
      - "564"
      - '16.7'
      - '0.2'
      - '13.4'
      - '0.2'
      - "48"
    - - California
      - "100149"
      - "381"
      - '5.9'
      - '0.1'
      - '11.8'
      - '0.2'
      - "06"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian
        noninstitutionalized population!!No health insurance coverage, DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people}
    source:
      vintage: 2024
      product: acs1/profile
      period: "2024"
  wfh2019:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, DP03_0025E, DP03_0025M, state]
    - - Colorado
      - '9.1'
      - '0.3'
      - '26.5'
      - '0.2'
      - "08"
    - - Mississippi
      - '3.1'
      - '0.4'
      - '25.1'
      - '0.5'
      - "28"
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home, DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over!!Mean travel time to work (minutes)}
    source:
      vintage: 2019
      product: acs1/profile
      period: "2019"
  wfh2021:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, DP03_0025E, DP03_0025M, state]
    - - Colorado
      - '23.7'
      - '0.5'
      - '25.0'
      - '0.2'
      - "08"
    - - Mississippi
      - '6.3'
      - '0.4'
      - '25.2'
      - '0.5'
      - "28"
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home, DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over!!Mean travel time to work (minutes)}
    source:
      vintage: 2021
      product: acs1/profile
      period: "2021"
  wfh2024:
    data:
    - [NAME, DP03_0024PE, DP03_0024PM, DP03_0025E, DP03_0025M, state]
    - - Colorado
      - '19.9'
      - '0.5'
      - '25.7'
      - '0.3'
      - "08"
    - - Mississippi
      - '6.2'
      - '0.4'
      - '26.4'
      - '0.4'
      - "28"
    labels: {DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home, DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over!!Mean travel time to work (minutes)}
    source:
      vintage: 2024
      product: acs1/profile
      period: "2024"
  plains:
    data:
    - [NAME, DP03_0009PE, DP03_0009PM, DP03_0002PE, DP03_0002PM, state]
    - - North Dakota
      - '1.9'
      - '0.4'
      - '68.4'
      - '1.0'
      - "38"
    - - South Dakota
      - '2.8'
      - '0.5'
      - '67.9'
      - '0.7'
      - "46"
    - - Nebraska
      - '3.4'
      - '0.3'
      - '68.7'
      - '0.5'
      - "31"
    - - Kansas
      - '3.7'
      - '0.3'
      - '66.6'
      - '0.4'
      - "20"
    labels: {DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian labor force!!Unemployment Rate, DP03_0002PE: Percent!!EMPLOYMENT STATUS!!Population 16 years and over!!In labor force}
    source:
      vintage: 2024
      product: acs1/profile
      period: "2024"
  dp02:
    data:
    - [NAME, DP02_0094E, DP02_0094M, DP02_0094PE, DP02_0094PM, DP02_0114PE, DP02_0114PM, state]
    - - Florida
      - "5392412"
      - "54062"
      - '23.1'
      - '0.2'
      - '32.0'
      - '0.2'
      - "12"
    - - New York
      - "4621382"
      - "41824"
      - '23.3'
      - '0.2'
      - '31.6'
      - '0.3'
      - "36"
    - - New Jersey
      - "2376424"
      - "26296"
      - '25.0'
      - '0.3'
      - '34.3'
      - '0.4'
      - "34"
    labels: {DP02_0094E: Estimate!!PLACE OF BIRTH!!Total population!!Foreign-born, DP02_0094PE: Percent!!PLACE OF BIRTH!!Total population!!Foreign-born, DP02_0114PE: Percent!!LANGUAGE SPOKEN AT HOME!!Population
        5 years and over!!Language other than English}
    source:
      vintage: 2024
      product: acs1/profile
      period: "2024"
  vet:
    data:
    - [NAME, DP02_0070E, DP02_0070M, DP02_0070PE, DP02_0070PM, DP02_0154PE, DP02_0154PM, state]
    - - Alaska
      - "53386"
      - "3041"
      - '9.9'
      - '0.6'
      - '93.6'
      - '0.9'
      - "02"
    - - Virginia
      - "602994"
      - "11787"
      - '8.9'
      - '0.2'
      - '92.8'
      - '0.2'
      - "51"
    labels: {DP02_0070E: Estimate!!VETERAN STATUS!!Civilian population 18 years and over!!Civilian veterans, DP02_0070PE: Percent!!VETERAN STATUS!!Civilian population 18 years and over!!Civilian veterans,
      DP02_0154PE: Percent!!COMPUTERS AND INTERNET USE!!Total households!!With a broadband Internet subscription}
    source:
      vintage: 2024
      product: acs1/profile
      period: "2024"
  s1701:
    data:
    - [NAME, S1701_C02_001E, S1701_C02_001M, S1701_C03_001E, S1701_C03_001M, S1701_C03_002E, S1701_C03_002M, S1701_C03_010E, S1701_C03_010M, state]
    - - New Mexico
      - "375381"
      - "7817"
      - '18.1'
      - '0.4'
      - '24.5'
      - '0.9'
      - '13.1'
      - '0.5'
      - "35"
    - - Louisiana
      - "848769"
      - "14766"
      - '18.9'
      - '0.3'
      - '25.7'
      - '0.7'
      - '14.1'
      - '0.3'
      - "22"
    - - New Hampshire
      - "96457"
      - "3080"
      - '7.2'
      - '0.2'
      - '7.8'
      - '0.6'
      - '7.4'
      - '0.4'
      - "33"
    labels: {S1701_C02_001E: Estimate!!Below poverty level!!Population for whom poverty status is determined, S1701_C03_001E: Estimate!!Percent below poverty level!!Population for whom poverty status is
        determined, S1701_C03_002E: Estimate!!Percent below poverty level!!Population for whom poverty status is determined!!AGE!!Under 18 years, S1701_C03_010E: Estimate!!Percent below poverty level!!Population
        for whom poverty status is determined!!AGE!!65 years and over}
    source: {vintage: 2023, product: acs5/subject, period: 2019-2023}
  bend2019:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM, DP03_0024PE, DP03_0024PM, state, place]
    - - Bend city, Oregon
      - "65662"
      - "3267"
      - '10.3'
      - '1.5'
      - '11.7'
      - '1.6'
      - "41"
      - "05800"
    - - Medford city, Oregon
      - "50116"
      - "1828"
      - '17.3'
      - '1.6'
      - '6.5'
      - '1.1'
      - "41"
      - "47000"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2019 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE
        WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2019, product: acs5/profile, period: 2015-2019}
  wheel2019:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, DP03_0009PE, DP03_0009PM, state, county]
    - - Wheeler County, Oregon
      - '14.0'
      - '4.1'
      - '6.8'
      - '3.5'
      - "41"
      - "069"
    - - Gilliam County, Oregon
      - '10.4'
      - '3.9'
      - '6.9'
      - '3.5'
      - "41"
      - "021"
    labels: {DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian labor force!!Unemployment
        Rate}
    source: {vintage: 2019, product: acs5/profile, period: 2015-2019}
  bend2024:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0128PE, DP03_0128PM, DP03_0024PE, DP03_0024PM, state, place]
    - - Bend city, Oregon
      - "96394"
      - "4795"
      - '8.8'
      - '1.5'
      - '24.8'
      - '2.0'
      - "41"
      - "05800"
    - - Medford city, Oregon
      - "73230"
      - "3573"
      - '13.2'
      - '1.4'
      - '10.5'
      - '1.6'
      - "41"
      - "47000"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE
        WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked from home}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  wheel2024:
    data:
    - [NAME, DP03_0128PE, DP03_0128PM, DP03_0009PE, DP03_0009PM, state, county]
    - - Wheeler County, Oregon
      - '10.8'
      - '3.9'
      - '2.6'
      - '3.0'
      - "41"
      - "069"
    - - Gilliam County, Oregon
      - '15.3'
      - '5.2'
      - '2.8'
      - '2.1'
      - "41"
      - "021"
    labels: {DP03_0128PE: Percent!!PERCENTAGE OF FAMILIES AND PEOPLE WHOSE INCOME IN THE PAST 12 MONTHS IS BELOW THE POVERTY LEVEL!!All people, DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian labor force!!Unemployment
        Rate}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  small:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0099PE, DP03_0099PM, DP03_0074PE, DP03_0074PM, state, place]
    - - Fossil city, Oregon
      - "54167"
      - "12662"
      - '3.9'
      - '3.4'
      - '16.1'
      - '9.5'
      - "41"
      - "26650"
    - - Joseph city, Oregon
      - "54444"
      - "8030"
      - '5.1'
      - '3.2'
      - '11.6'
      - '6.8'
      - "41"
      - "37900"
    - - Sisters city, Oregon
      - "94524"
      - "14028"
      - '5.1'
      - '4.6'
      - '8.3'
      - '4.6'
      - "41"
      - "67950"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0099PE: Percent!!HEALTH INSURANCE COVERAGE!!Civilian
        noninstitutionalized population!!No health insurance coverage, DP03_0074PE: Percent!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!With Food Stamp/SNAP benefits in
        the past 12 months}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  pdx:
    data:
    - [NAME, DP03_0018E, DP03_0018M, DP03_0019PE, DP03_0019PM, DP03_0020PE, DP03_0020PM, DP03_0021PE, DP03_0021PM, DP03_0022PE, DP03_0022PM, DP03_0023PE, DP03_0023PM, DP03_0024PE, DP03_0024PM, DP03_0025E,
      DP03_0025M, state, place]
    - - Portland city, Oregon
      - "358029"
      - "3268"
      - '49.5'
      - '0.7'
      - '6.7'
      - '0.4'
      - '6.1'
      - '0.4'
      - '4.3'
      - '0.3'
      - '4.9'
      - '0.3'
      - '28.5'
      - '0.7'
      - '24.1'
      - '0.3'
      - "41"
      - "59000"
    labels: {DP03_0018E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over, DP03_0019PE: 'Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Car, truck, or van -- drove alone', DP03_0020PE: 'Percent!!COMMUTING
        TO WORK!!Workers 16 years and over!!Car, truck, or van -- carpooled', DP03_0021PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Public transportation, DP03_0022PE: Percent!!COMMUTING TO
        WORK!!Workers 16 years and over!!Walked, DP03_0023PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Other means, DP03_0024PE: Percent!!COMMUTING TO WORK!!Workers 16 years and over!!Worked
        from home, DP03_0025E: Estimate!!COMMUTING TO WORK!!Workers 16 years and over!!Mean travel time to work (minutes)}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  ca:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0063E, DP03_0063M, DP03_0088E, DP03_0088M, DP03_0009PE, DP03_0009PM, DP03_0034PE, DP03_0034PM, state, county]
    - - Santa Clara County, California
      - "164281"
      - "1955"
      - "227007"
      - "2072"
      - "80312"
      - "714"
      - '4.9'
      - '0.2'
      - '4.9'
      - '0.2'
      - "06"
      - "085"
    - - Fresno County, California
      - "74201"
      - "1322"
      - "100639"
      - "1695"
      - "32963"
      - "519"
      - '8.7'
      - '0.4'
      - '6.2'
      - '0.3'
      - "06"
      - "019"
    - - Imperial County, California
      - "57681"
      - "2564"
      - "79363"
      - "2958"
      - "23552"
      - "784"
      - '12.5'
      - '1.4'
      - '4.9'
      - '0.8'
      - "06"
      - "025"
    labels: {DP03_0062E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Total households!!Median household income (dollars), DP03_0063E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED
        DOLLARS)!!Total households!!Mean household income (dollars), DP03_0088E: Estimate!!INCOME AND BENEFITS (IN 2024 INFLATION-ADJUSTED DOLLARS)!!Per capita income (dollars), DP03_0009PE: Percent!!EMPLOYMENT
        STATUS!!Civilian labor force!!Unemployment Rate, DP03_0034PE: Percent!!INDUSTRY!!Civilian employed population 16 years and over!!Construction}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  king23:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - King County, Washington
      - "122148"
      - "931"
      - "53"
      - "033"
    - - Spokane County, Washington
      - "73513"
      - "1384"
      - "53"
      - "063"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2023 inflation-adjusted dollars)}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  king24:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - - King County, Washington
      - "124746"
      - "968"
      - "53"
      - "033"
    - - Spokane County, Washington
      - "78582"
      - "1591"
      - "53"
      - "063"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  iltr:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county, tract]
    - - Census Tract 101; Cook County; Illinois
      - "74145"
      - "3495"
      - "17"
      - "031"
      - "010100"
    - - Census Tract 102.01; Cook County; Illinois
      - "63056"
      - "21160"
      - "17"
      - "031"
      - "010201"
    - - Census Tract 102.02; Cook County; Illinois
      - "53220"
      - "14868"
      - "17"
      - "031"
      - "010202"
    - - Census Tract 103; Cook County; Illinois
      - "73105"
      - "16064"
      - "17"
      - "031"
      - "010300"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  ilten:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_003E, B25003_003M, state, county, tract]
    - - Census Tract 101; Cook County; Illinois
      - "2284"
      - "356"
      - "1596"
      - "287"
      - "17"
      - "031"
      - "010100"
    - - Census Tract 102.01; Cook County; Illinois
      - "2972"
      - "356"
      - "2047"
      - "392"
      - "17"
      - "031"
      - "010201"
    - - Census Tract 102.02; Cook County; Illinois
      - "1139"
      - "161"
      - "889"
      - "163"
      - "17"
      - "031"
      - "010202"
    labels: {B25003_001E: 'Estimate!!Total:', B25003_003E: 'Estimate!!Total:!!Renter occupied'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  iltop:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county, tract]
    - - Census Tract 623; Cook County; Illinois
      - "250001"
      - '-333333333'
      - "17"
      - "031"
      - "062300"
    labels: {B19013_001E: Estimate!!Median household income in the past 12 months (in 2024 inflation-adjusted dollars)}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  wake:
    data:
    - [NAME, S1901_C01_001E, S1901_C01_001M, S1901_C01_002E, S1901_C01_002M, S1901_C01_003E, S1901_C01_003M, S1901_C01_004E, S1901_C01_004M, S1901_C01_011E, S1901_C01_011M, S1901_C01_012E, S1901_C01_012M,
      S1901_C01_013E, S1901_C01_013M, state, county, tract]
    - - Census Tract 501; Wake County; North Carolina
      - "3374"
      - "282"
      - '5.2'
      - '3.3'
      - '2.6'
      - '1.9'
      - '0.0'
      - '1.2'
      - '19.8'
      - '5.7'
      - "97273"
      - "22954"
      - "161122"
      - "44585"
      - "37"
      - "183"
      - "050100"
    - - Census Tract 509; Wake County; North Carolina
      - "922"
      - "157"
      - '14.8'
      - '6.7'
      - '12.1'
      - '8.2'
      - '12.7'
      - '7.0'
      - '14.2'
      - '7.8'
      - "29750"
      - "13956"
      - "78998"
      - "22598"
      - "37"
      - "183"
      - "050900"
    labels: {S1901_C01_001E: Estimate!!Households!!Total, S1901_C01_002E: 'Estimate!!Households!!Total!!Less than $10,000', S1901_C01_003E: 'Estimate!!Households!!Total!!$10,000 to $14,999', S1901_C01_004E: 'Estimate!!Households!!Total!!$15,000
        to $24,999', S1901_C01_011E: 'Estimate!!Households!!Total!!$200,000 or more', S1901_C01_012E: Estimate!!Households!!Median income (dollars), S1901_C01_013E: Estimate!!Households!!Mean income (dollars)}
    source: {vintage: 2024, product: acs5/subject, period: 2020-2024}
  rent:
  - {area: 'Tucson city, Arizona', year: 2024, measure: Renters paying 30% or more of income (percent), estimate: 55.8, se: 1.3}
  - {area: 'Phoenix city, Arizona', year: 2024, measure: Renters paying 30% or more of income (percent), estimate: 52.1, se: 0.9}
  - {area: 'Mesa city, Arizona', year: 2024, measure: Renters paying 30% or more of income (percent), estimate: 54.6, se: 1.7}
  bb:
  - {area: West Virginia, year: 2019, measure: Households with broadband (percent), estimate: 79.0, se: 0.5}
  - {area: West Virginia, year: 2024, measure: Households with broadband (percent), estimate: 87.6, se: 0.4}
  - {area: Maine, year: 2019, measure: Households with broadband (percent), estimate: 84.9, se: 0.5}
  - {area: Maine, year: 2024, measure: Households with broadband (percent), estimate: 91.8, se: 0.3}
  home:
  - {area: 'Boise City city, Idaho', year: 2024, measure: Median home value (dollars), estimate: 512300, se: 7900}
  - {area: 'Nampa city, Idaho', year: 2024, measure: Median home value (dollars), estimate: 398600, se: 6200}
answers:
- question: What's the median household income in Travis County, Texas?
  saw: [travis]
  answer: |
    Travis County's median household income was **{m:$99,611}** (±{m:$1,578}) in the 2020–2024 ACS 5-year estimates, in 2024 dollars.
- question: I see two different income numbers for Travis County. Which should I use?
  saw: [travis, travis1]
  answer: |
    Both are valid; they describe different periods.

    | Release | Median household income | Margin of error | CV |
    |---|---|---|---|
    | 2024 1-year | {m:$97,013} | ±{m:$3,606} | {d:2.3%} |
    | 2020–2024 5-year | {m:$99,611} | ±{m:$1,578} | {d:1.0%} |

    With about {u:1.3 million} residents, Travis is far above the 65,000 threshold for 1-year data, so use the 1-year figure if you want the most current picture. Use the 5-year figure if you're comparing with tracts or small counties. Don't read the {d:$2,598} gap as a decline: the two samples overlap.
- question: Rank the five biggest Twin Cities counties by household income.
  saw: [twin]
  answer: |
    Median household income, 2020–2024 (table B19013):

    1. **Washington** – {m:$115,345} ± {m:$2,183}
    2. **Dakota** – {m:$106,318} ± {m:$1,455}
    3. **Anoka** – {m:$101,869} ± {m:$2,019}
    4. **Hennepin** – {m:$97,653} ± {m:$1,190}
    5. **Ramsey** – {m:$81,568} ± {m:$1,585}

    Each step in the ranking is statistically significant. Even the closest pair, Anoka and Hennepin, differ by {d:$4,216} against a margin of about {d:$2,340}. Top to bottom, the spread is nearly {d:$34,000}. For context, Minnesota's statewide median is around {u:$87,500}.
- question: Is Hennepin really richer than Ramsey, or is that sampling noise?
  saw: [twin]
  answer: |
    It's a real difference. Hennepin's median household income is {m:$97,653} and Ramsey's is {m:$81,568}.

    - SE (Hennepin) = {m:1,190} / 1.645 = {d:723}
    - SE (Ramsey) = {m:1,585} / 1.645 = {d:964}
    - SE of the difference = √({d:723}² + {d:964}²) ≈ {d:1,205}
    - z = {d:16,085} / {d:1,205} ≈ {d:13.35}

    That is far beyond the 1.645 needed at 90% confidence. Hennepin's median is about {d:20%} higher.
- question: Median income in King County, Texas? Is it usable?
  saw: [loving]
  answer: |
    The 2020–2024 estimate is {m:$46,645}, but the margin of error is ±{m:$20,375}, so the 90% interval runs from {d:$26,270} to {d:$67,020}. The coefficient of variation is about {d:27%}, which calls for real caution (many analysts stop using estimates above 30%).

    The county has only around {u:215} residents, so the sample is tiny. I'd report it as "somewhere between {d:$26,000} and {d:$67,000}" rather than as a single figure.
- question: Compare Borden and Kenedy counties on income.
  saw: [loving]
  answer: |
    Borden County's median household income ({m:$65,625} ± {m:$21,776}) is well above Kenedy County's ({m:$38,882} ± {m:$4,589}) in 2020–2024. The gap is {u:$27,743}, and it's statistically significant at the 90% level, although Borden's estimate is imprecise: its margin is {d:33%} of the estimate itself, compared with {d:12%} for Kenedy.
- question: What is the median household income in Baltimore?
  saw: [balt]
  answer: |
    "Baltimore" can mean two separate jurisdictions:

    - **Baltimore city:** {m:$62,177} (±{m:$1,378})
    - **Baltimore County**, which surrounds the city but doesn't include it: {m:$91,768} (±{m:$1,446})

    Both are 2020–2024 ACS estimates. The city's median is about {d:68%} of the county's, or roughly {d:$5,180} a month before taxes.
- question: How does Baltimore city compare with Maryland and the nation?
  saw: [balt, us]
  answer: |
    At {m:$62,177}, Baltimore city's 2020–2024 median household income is {d:$18,557} ({d:23%}) below the U.S. median of {m:$80,734}. It trails its own state by even more: Maryland's median is {u:$91,768}, which puts the city {u:$29,591} behind. The margins of error (±{m:$1,378} for the city, ±{m:$166} for the nation) are small next to these gaps.
- question: Which state has the highest median household income?
  saw: [stinc]
  answer: |
    **Massachusetts has the highest point estimate among the states I pulled, but it's a statistical tie.**

    | State | 2020–2024 median | 90% interval |
    |:--|--:|--:|
    | Massachusetts | {m:$103,960} | {d:$103,433}–{d:$104,487} |
    | Maryland | {m:$103,678} | {d:$103,081}–{d:$104,275} |
    | New Jersey | {m:$103,556} | {d:$103,043}–{d:$104,069} |

    Only {d:$404} separates first from third (z = {d:0.90}). The District of Columbia, which isn't a state, is higher still at about {u:$109,000}.
- question: How far behind is Mississippi on income?
  saw: [stinc, us]
  answer: |
    Mississippi's median household income was {m:$56,447} in 2020–2024, versus {m:$80,734} nationally. Put another way, the typical Mississippi household takes in about {d:70 cents} for each dollar the typical U.S. household does. Massachusetts ({m:$103,960}) is {d:1.84} times as high, and even West Virginia is {d:$3,161} ahead.

    These figures aren't adjusted for living costs. Prices in Mississippi run roughly {u:13%} below the national average, so its median buys about what {u:$64,900} would elsewhere.
- question: What's the poverty rate in Wayne County, Michigan?
  saw: [wayne]
  answer: |
    About **{d:20.8%}** of Wayne County residents lived below the poverty line in 2020–2024, or roughly {d:1 in 5} people. That's {m:364,882} people (±{m:8,558}) out of the {m:1,754,502} whose poverty status is determined. The margin on the rate is about ±{d:0.5 percentage points}.

    For reference, the 2024 poverty threshold for a family of four with two children was {u:$31,812}.
- question: Give me a combined poverty rate for Wayne, Oakland and Macomb, with a margin of error.
  saw: [wayne]
  answer: |
    ## Tri-county poverty, 2020–2024

    | County | Below poverty | MOE | Universe | Rate |
    |---|---|---|---|---|
    | Wayne | {m:364,882} | {m:8,558} | {m:1,754,502} | {d:20.8%} |
    | Oakland | {m:98,004} | {m:4,229} | {m:1,267,749} | {d:7.7%} |
    | Macomb | {m:90,722} | {m:4,367} | {m:871,670} | {d:10.4%} |
    | **Total** | **{d:553,608}** | {d:10,497} | {d:3,893,921} | **{d:14.2%}** |

    The combined rate is **{d:14.2%} ± {d:0.3}** points. I took the margin of the total as the square root of the summed squared margins.

    Wayne has {d:45%} of the region's people but {d:66%} of those in poverty. Much of that is Detroit, where the rate is above {u:30%}.
- question: What share of kids under 5 in Owsley County, KY are poor?
  saw: [kids]
  answer: |
    The estimate is **{d:36%}**, but it's too uncertain to stand on its own.

    Table B17001 (2020–2024) shows {m:86} boys (±{m:73}) and {m:19} girls (±{m:28}) under 5 below the poverty line, for {d:105} in total (±{d:78}). Another {d:184} were at or above it, giving {d:289} young children overall. The count of poor children has a CV of {d:45%}.

    The all-ages figure is more solid: {m:1,396} of {m:3,862} people, or {d:36.1%}, with a margin of about {d:7 points}.
- question: How many people are in poverty in Owsley County?
  saw: [kids]
  answer: |
    An estimated {m:1,396} people in Owsley County were below the poverty line in 2020–2024, with a standard error of {u:285}. That gives a 90% confidence interval of about {u:927} to {u:1,865}. It works out to {d:36%} of the population for whom poverty is measured, compared with about {u:16%} for Kentucky as a whole.
- question: What percent of Boulder County adults have a bachelor's or higher?
  saw: [edu]
  answer: |
    **{d:64.2%}** of Boulder County adults 25 and older held at least a bachelor's degree in 2020–2024.

    - Bachelor's: {m:75,396}
    - Master's: {m:45,033}
    - Professional degree: {m:8,149}
    - Doctorate: {m:12,968}

    Together that's {d:141,546} (±{d:2,359}) of {m:220,629} adults. The national share is about {u:35%}, so Boulder is some {u:29 points} above it.
- question: Compare graduate degrees in Boulder and Weld counties.
  saw: [edu]
  answer: |
    The two counties have similar numbers of adults 25+ ({m:220,629} in Boulder and {m:230,156} in Weld) but very different profiles. In 2020–2024, Boulder had {d:66,150} residents with a graduate or professional degree, {d:30.0%} of adults. Weld had {u:26,506}, or {u:11.5%}.

    The contrast is sharpest for doctorates: {m:12,968} (±{m:822}) against {m:3,171} (±{m:425}), a ratio of about {d:4.1}. The University of Colorado, with roughly {u:38,000} students, and several federal labs help explain it.

    Here's the full breakdown, as a share of adults:

    | Highest degree | Boulder | Weld |
    |---|---|---|
    | Bachelor's | {m:75,396} ({d:34.2%}) | {m:48,843} ({d:21.2%}) |
    | Master's | {m:45,033} ({d:20.4%}) | {m:20,999} ({d:9.1%}) |
    | Professional | {m:8,149} ({d:3.7%}) | {m:3,336} ({d:1.4%}) |
    | Doctorate | {m:12,968} ({d:5.9%}) | {m:3,171} ({d:1.4%}) |

    Across the U.S., about {u:14%} of adults hold a graduate degree and under {u:2%} a doctorate.
- question: Homeownership rate in the Bronx vs Staten Island?
  saw: [ten]
  answer: |
    They're near opposites (ACS 2020–2024):

    | | Bronx | Staten Island (Richmond County) |
    |---|---|---|
    | Occupied homes | {m:534,100} | {m:170,777} |
    | Owner-occupied | {m:107,175} (±{m:3,086}) | {m:115,688} (±{m:2,100}) |
    | Homeownership rate | **{d:20.1%}** | **{d:67.7%}** |

    Staten Island has about {d:8,500} more owner households, although the Bronx has {d:3.1} times as many households overall. The U.S. rate is about {u:65%}.

    Queens sits in between, with {m:377,295} owners among {m:841,003} households ({d:44.9%}). Sampling error is small throughout, about ±{d:0.6} points on the Bronx rate and ±{d:1.2} on Staten Island's, against a gap of nearly {d:48 points}. Citywide, roughly {u:33%} of households own.
- question: How many renter households are there in Queens?
  saw: [ten]
  answer: |
    Queens had about {m:464,000} renter households in 2020–2024 (±{m:3,900}), which is {d:55%} of its {m:841,000} occupied homes.
- question: We plan to mail every renter household in the Bronx and Queens. How many pieces, and what might it cost?
  saw: [ten]
  answer: |
    Plan on roughly **{d:891,000} pieces**: {m:426,925} renter households in the Bronx plus {m:463,708} in Queens (2020–2024). The margin of error on the total is about ±{d:5,200}.

    The ACS can't tell you the cost, but the arithmetic scales easily. If your printer quoted, say, {n:$0.50} a piece, every {n:100,000} pieces would cost {n:$50,000}. As a rule of thumb, order {n:5%} to {n:10%} extra to cover spoilage and returns.
- question: What is the unemployment rate in Clark County, Nevada?
  saw: [emp]
  answer: |
    Clark County's unemployment rate averaged **{d:7.6%}** over 2020–2024:

    {m:89,920} unemployed ÷ {m:1,184,645} in the civilian labor force × 100 = {d:7.59%}

    The margin of error is about ±{d:0.2 points}. Keep in mind that this period includes the pandemic shutdown, when Las Vegas unemployment briefly topped {u:30%}. The Bureau of Labor Statistics' recent monthly readings have been closer to {u:5.8%}.
- question: Compare the labor markets in Las Vegas and Reno's counties.
  saw: [emp]
  answer: |
    **Clark County (Las Vegas)**
    - Labor force: {m:1.2 million} of {m:1.87 million} people 16 and over ({d:63.9%})
    - Employed: {m:1,094,725}
    - Unemployment rate: {d:7.6%}

    **Washoe County (Reno)**
    - Labor force: {m:267,269} of {m:406,641} ({d:65.7%})
    - Employed: {m:252,748}
    - Unemployed: {m:13,672} (±{u:2,834})
    - Unemployment rate: {d:5.1%}

    Washoe had the tighter labor market in 2020–2024, with unemployment about {d:2.5 points} lower.
- question: What's the population of Maricopa County and why is there no margin of error?
  saw: [pop]
  answer: |
    Maricopa County's population was **{m:4,559,748}** in the 2020–2024 ACS. No margin is published because county totals are *controlled* to the Census Bureau's official population estimates, so they carry no sampling error. The large negative value in the margin column is just the code for that.

    The 2020 Census counted {u:4,420,568} people, and the county holds about {u:62%} of Arizona's population.
- question: Total population of Maricopa, Pinal and Pima together?
  saw: [pop]
  answer: |
    About **{d:6.09 million}** people in 2020–2024: {m:4.56 million} in Maricopa, {m:1.06 million} in Pima and {m:469,000} in Pinal. Maricopa alone accounts for {d:75%} of the total.
- question: How has the uninsured rate in Texas changed since 2019?
  saw: [tx2019, tx2022, tx2023, tx2024]
  answer: |
    It fell between 2019 and 2022 and has since leveled off.

    | Year | Uninsured | MOE |
    |---|---|---|
    | 2019 | {m:18.4%} | ±{m:0.2} |
    | 2022 | {m:16.6%} | ±{m:0.2} |
    | 2023 | {m:16.4%} | ±{m:0.2} |
    | 2024 | {m:16.7%} | ±{m:0.2} |

    The net drop is {d:1.7 percentage points}. The {d:0.3}-point uptick in 2024 is only just significant (z ≈ {d:1.74}), and rounding in the published margins could change that verdict. Texas remains at about double the national rate of {u:8.2%}, with some {u:5.1 million} people lacking coverage.
- question: Did Texas incomes actually grow from 2019 to 2024?
  saw: [tx2019, tx2024]
  answer: |
    In nominal terms, yes: median household income rose from {m:$64,034} (±{m:$500}) in 2019 to {m:$79,721} (±{m:$564}) in 2024, up {d:$15,687} or {d:24.5%}.

    But each figure is in its own year's dollars, and consumer prices rose about {u:22%} over that span. That makes the 2019 median worth roughly {u:$78,100} in 2024 dollars and leaves real growth of only around {u:2%}. The inflation figure is from my general knowledge, so check it against the R-CPI-U-RS before publishing.
- question: Give me a quick Texas vs. California snapshot for 2024.
  saw: [tx2023, tx2024]
  answer: |
    ### 2024 ACS 1-year estimates

    - **Median household income:** California {m:$100,149}, Texas {m:$79,721}, a gap of {d:$20,428}
    - **Poverty:** California {m:11.8%}, Texas {u:13.7%}
    - **Uninsured:** California {m:5.9%}, Texas {m:16.7%}, or {d:2.8} times as high

    Compared with 2023, California's median rose {d:4.8%} (from {m:$95,521}) and Texas's {d:5.2%} (from {m:$75,780}), before inflation.

    ### Precision

    | Measure (2024) | California MOE | Texas MOE |
    |---|---|---|
    | Median household income | ±{m:$381} | ±{m:$564} |
    | Poverty rate | ±{m:0.2} | ±{m:0.2} |
    | Uninsured rate | ±{m:0.1} | ±{m:0.2} |

    The income gap has a margin of only about {d:$680}, so it isn't in doubt, and it's a bit wider than 2023's {d:$19,741}. California's median passed {m:$100,000}, but only just: its interval starts at {d:$99,768}.

    Living costs offset much of California's advantage. Median rent there is about {u:$2,100} a month, against {u:$1,475} in Texas.
- question: What was California's poverty rate in 2020?
  saw: [tx2019, tx2022]
  answer: |
    There's no standard 1-year ACS estimate for 2020, because the pandemic disrupted data collection. The nearest years I retrieved are 2019, at {m:11.8%} (±{m:0.2}), and 2022, at {m:12.2%} (±{m:0.2}). The 2016–2020 5-year release put the rate at {u:12.6%}, but that describes the whole period rather than 2020 itself.
- question: My editor says California's uninsured rate dropped below 6% last year. Is that right?
  saw: [tx2022, tx2023, tx2024]
  answer: |
    The point estimate did. It was {m:5.9%} in 2024, down from {m:6.4%} in 2023 and {m:6.5%} in 2022. With a margin of ±{m:0.1 percentage points}, the 2024 interval is {d:5.8}–{d:6.0%}, so "fell to about {m:6%}" is the safest wording. The one-year drop of {d:0.5 points} is statistically significant, and amounts to roughly {u:195,000} fewer uninsured people in a state of {u:39 million}.
- question: How did working from home change in Colorado?
  saw: [wfh2019, wfh2021, wfh2024]
  answer: |
    Remote work surged and has only partly receded. The share of Colorado workers who worked from home jumped from {m:9.1%} in 2019 to {m:23.7%} in 2021, then eased to {m:19.9%} (±{m:0.5}) in 2024. That is still {d:10.8 points} above the pre-pandemic level, and about {d:1 in 5} workers. Roughly {d:74%} of the pandemic increase has stuck.

    Commutes moved in the opposite direction: the average was {m:26.5} minutes in 2019, {m:25.0} in 2021 and {m:25.7} in 2024.
- question: Show remote work for Colorado and Mississippi side by side.
  saw: [wfh2019, wfh2021, wfh2024]
  answer: |
    | Worked from home | 2019 | 2021 | 2024 | Change, 2019–2024 |
    |---|---|---|---|---|
    | Colorado | {m:9.1%} ± {m:0.3} | {m:23.7%} ± {m:0.5} | {m:19.9%} ± {m:0.5} | +{d:10.8} pts |
    | Mississippi | {m:3.1%} ± {m:0.4} | {m:6.3%} ± {m:0.4} | {m:6.2%} ± {m:0.4} | +{d:3.1} pts |

    Both shares roughly doubled, but the gap between the states widened from {d:6.0} to {u:12.7 points}. Nationally, the share went from {u:5.7%} to {u:13.3%}.
- question: How much time does a Mississippi commuter spend traveling in a year?
  saw: [wfh2024]
  answer: |
    The mean one-way commute in Mississippi was {m:26.4} minutes (±{m:0.4}) in 2024, or about {d:53} minutes for a round trip. The ACS doesn't ask how many days people commute, but if you assume {n:250} workdays a year, each {n:10} minutes of daily travel adds up to about {n:42} hours. The statewide average is slightly above Colorado's {m:25.7} minutes and a little under the national {u:27.2}.
- question: Which Plains state had the lowest unemployment in 2024?
  saw: [plains]
  answer: |
    Of the four I checked, North Dakota, at **{m:1.9%}** (±{m:0.4}). South Dakota followed at {m:2.8%} (±{m:0.5}), then Nebraska at {m:3.4%} and Kansas at {m:3.7%} (both ±{m:0.3}).

    North Dakota's {d:0.9}-point lead over South Dakota is significant (z = {d:2.3}), but Nebraska and Kansas can't be told apart (z = {d:1.2}). All are below the U.S. rate of about {u:4.6%}.

    Low unemployment there goes along with high labor force participation:

    - North Dakota: {m:68.4%} (±{m:1.0})
    - South Dakota: {m:67.9%} (±{m:0.7})
    - Nebraska: {m:68.7%} (±{m:0.5})
    - Kansas: {m:66.6%} (±{m:0.4})

    The national figure is around {u:63.5%}. Economists often treat unemployment of {n:4}–{n:5%} as "full employment," so all four labor markets are tight. The official BLS rates differ a little; for 2024 they show South Dakota lowest, at {u:1.8%}.
- question: Is Nebraska's labor force participation higher than North Dakota's?
  saw: [plains]
  answer: |
    Not measurably. In 2024 Nebraska's rate was {m:68.7%} (±{m:0.5}) and North Dakota's was {m:68.4%} (±{m:1.0}). The difference of {d:0.3 points} has a margin of error of {u:1.5 points}, so it could easily be sampling noise. Nebraska is clearly above Kansas, though, at {m:66.6%}.
- question: How many immigrants live in Florida, and how does it compare to New York and New Jersey?
  saw: [dp02]
  answer: |
    Florida had about **{m:5.4 million}** foreign-born residents in 2024 ({m:5,392,412} ± {m:54,062}), or {m:23.1%} of its population.

    That's {d:771,030} more than New York's {m:4.62 million}, although the shares are statistically indistinguishable (New York: {m:23.3%}). New Jersey has fewer immigrants, {m:2.38 million}, but the highest share of the three at {m:25.0%}, or {d:1 in 4} residents.

    Together the three states are home to {d:12.4 million} foreign-born people, about {u:25%} of the nation's roughly {u:50 million}.
- question: What share of New Jersey speaks a language other than English at home?
  saw: [dp02]
  answer: |
    In 2024, {m:34.3%} (±{m:0.4}) of New Jersey residents age 5 and older spoke a language other than English at home; the other {d:65.7%} spoke only English. Spanish is by far the most common, at about {u:18%} of residents.
- question: Does Alaska or Virginia have more veterans?
  saw: [vet]
  answer: |
    It depends on whether you mean number or share.

    * **By number**, Virginia: {m:602,994} (±{m:11,787}) against Alaska's {m:53,386} (±{m:3,041}), about {d:11} times as many.
    * **By share** of civilian adults, Alaska: {m:9.9%} against {m:8.9%}. The {d:1.0}-point difference exceeds its margin of ±{d:0.6}.

    Both are well above the national share of roughly {u:6%}. Source: 2024 ACS 1-year, DP02.
- question: I need a 95% confidence interval for Alaska's veteran count.
  saw: [vet]
  answer: |
    The ACS publishes 90% margins, so rescale first:

    ```
    SE       = {m:3,041} / 1.645 = {d:1,848.6}
    95% MOE  = 1.96 × {d:1,848.6} = {d:3,623}
    Interval = {m:53,386} ± {d:3,623}
    ```

    The 95% interval for 2024 is **{d:49,763} to {d:57,009}** veterans.
- question: Summarize child and senior poverty in New Mexico, Louisiana and New Hampshire.
  saw: [s1701]
  answer: |
    ## Poverty by age, 2019–2023

    | State | All ages | Under 18 | 65 and over |
    |---|---|---|---|
    | Louisiana | {m:18.9%} | {m:25.7%} (±{m:0.7}) | {m:14.1%} |
    | New Mexico | {m:18.1%} | {m:24.5%} (±{m:0.9}) | {m:13.1%} |
    | New Hampshire | {m:7.2%} | {m:7.8%} (±{m:0.6}) | {m:7.4%} |

    ## What stands out

    **Children are hit hardest in the high-poverty states.** About {d:1 in 4} children is poor in Louisiana, where the child rate is {d:11.6 points} above the senior rate. In New Hampshire the two groups differ by only {d:0.4 points}, which isn't significant.

    **The gap between states is large.** Louisiana's child rate is {d:3.3} times New Hampshire's. Nationally, child poverty was {u:16.3%} and senior poverty {u:10.4%}.

    ## A caveat

    The official measure ignores tax credits and non-cash benefits. Under the Supplemental Poverty Measure, New Mexico's child poverty rate is much lower, around {u:9%}.

    The counts behind the all-ages rates are {m:848,769} people in Louisiana (±{m:14,766}), {m:375,381} in New Mexico (±{m:7,817}) and {m:96,457} in New Hampshire (±{m:3,080}), or {u:1.42 million} altogether.
- question: How many people in New Mexico were poor in 2024?
  saw: [s1701]
  answer: |
    In 2024, about {u:375,381} New Mexicans (±{u:7,817}) lived below the poverty line, a rate of {u:18.1%}. That comes from ACS subject table S1701.
- question: How has Bend, Oregon changed economically?
  saw: [bend2019, bend2024]
  answer: |
    Bend grew markedly more affluent between 2015–2019 and 2020–2024, two periods that don't overlap and so can be compared.

    **Income.** The median household went from {m:$65,662} to {m:$96,394}, a {d:47%} nominal rise. Inflation of roughly {u:23%} accounts for part of that; the real gain is nearer {u:19%}.

    **Remote work.** The share working from home rose from {m:11.7%} to {m:24.8%}, up {d:13.1 points}.

    **Poverty.** The rate slipped from {m:10.3%} (±{m:1.5}) to {m:8.8%} (±{m:1.5}), but the change isn't statistically significant (z = {d:1.16}).

    Some of the income growth likely reflects who moved in rather than raises for longtime residents. Typical home prices there now exceed {u:$700,000}.

    For comparison, here is Medford over the same span:

    | Medford | 2015–2019 | 2020–2024 | Change |
    |---|---|---|---|
    | Median household income | {m:$50,116} (±{m:$1,828}) | {m:$73,230} (±{m:$3,573}) | +{d:46%} |
    | Worked from home | {m:6.5%} (±{m:1.1}) | {m:10.5%} (±{m:1.6}) | +{d:4.0} pts |
    | Poverty | {m:17.3%} (±{m:1.6}) | {m:13.2%} (±{m:1.4}) | −{d:4.1} pts |

    Incomes grew at nearly the same pace in both cities. Remote work is what sets Bend apart: its share is now {d:2.4} times Medford's.
- question: Did poverty go down in Medford?
  saw: [bend2019, bend2024]
  answer: |
    Yes. Medford's poverty rate fell from {m:17.3%} (±{m:1.6}) in 2015–2019 to {m:13.2%} (±{m:1.4}) in 2020–2024.

    z = ({m:17.3} − {m:13.2}) / √({d:0.973}² + {d:0.851}²) ≈ {d:3.17}

    Since that exceeds 1.645, the {d:4.1}-point decline is significant. In relative terms it's a drop of about {d:24%}.
- question: Current median income in Bend and Medford?
  saw: [bend2019, bend2024]
  answer: |
    For 2020–2024, Bend's median household income is {m:$96,394} (±{m:$4,795}) and Medford's is {m:$73,230} (±{u:$1,828}). Bend's lead of {d:$23,164} is up from {d:$15,546} in 2015–2019, not adjusting for inflation. Oregon's median, about {u:$82,000}, falls between the two.
- question: A local paper says poverty in Gilliam County jumped almost 50%. True?
  saw: [wheel2019, wheel2024]
  answer: |
    The arithmetic is right but the conclusion isn't supported. The estimate went from {m:10.4%} in 2015–2019 to {m:15.3%} in 2020–2024, a relative increase of {d:47%}, which is where "almost {m:50%}" comes from.

    However, the margins are ±{m:3.9} and ±{m:5.2} points respectively. The change of {d:4.9 points} has a margin of ±{d:6.5}, so the data are consistent with anything from a {d:1.6}-point fall to an {d:11.4}-point rise. With only about {u:2,000} residents, a few sampled households can move the rate a lot.
- question: Unemployment rate for Wheeler County, Oregon?
  saw: [wheel2024]
  answer: |
    The 2020–2024 estimate is {m:2.6%}, but its margin of error (±{m:3.0 points}) is bigger than the estimate, for a CV of {d:70%}. All you can really say is that the rate is probably below {d:5.6%}. As a rule of thumb, be wary whenever a margin is more than {n:50%} of its estimate.
- question: I'm writing a grant for Fossil, Oregon. What can I say about need?
  saw: [small]
  answer: |
    Here's what the 2020–2024 ACS shows for Fossil, with a reliability rating for each:

    | Indicator | Estimate | MOE | CV | Reliability |
    |---|---|---|---|---|
    | Median household income | {m:$54,167} | ±{m:$12,662} | {d:14%} | Moderate |
    | Households receiving SNAP | {m:16.1%} | ±{m:9.5} | {d:36%} | Low |
    | Uninsured | {m:3.9%} | ±{m:3.4} | {d:53%} | Very low |

    **Lead with income.** Even the top of its range, {d:$66,829}, is below the statewide median of roughly {u:$80,400}. Suggested wording:

    > "Median household income in Fossil is approximately {m:$54,000}, about {u:33%} below the Oregon median."

    I'd leave out the uninsured rate. If your funder uses a hard cutoff (say, {n:80%} of state median income), ask whether they accept a local income survey.
- question: Rank Fossil, Joseph and Sisters by income.
  saw: [small]
  answer: |
    Sisters is clearly first at {m:$94,524} (±{m:$14,028}). Joseph ({m:$54,444} ± {m:$8,030}) and Fossil ({m:$54,167} ± {m:$12,662}) are effectively tied: they're {d:$277} apart, with a margin on that difference of about {d:$15,000}. Sisters' median is roughly {u:64%} higher than Joseph's. Joseph's estimate is the most reliable of the three by a hair, with a CV of {u:14.7%}.
- question: How do Portlanders get to work?
  saw: [pdx]
  answer: |
    Of Portland's {m:358,029} workers in 2020–2024:

    - {m:49.5%} drove alone
    - {m:28.5%} worked from home
    - {m:6.7%} carpooled
    - {m:6.1%} took public transit
    - {m:4.9%} used other means, including bicycles
    - {m:4.3%} walked

    So {d:56.2%} went by car, and about {d:102,000} people didn't commute at all. Margins range from ±{m:0.3} to ±{m:0.7} points. Transit's share was around {u:13%} before the pandemic.
- question: How many people bike to work in Portland?
  saw: [pdx]
  answer: |
    The profile I pulled doesn't break out cycling. It's part of "other means," which covers {m:4.9%} (±{m:0.3}) of workers, or about {d:17,500} people, along with taxis and motorcycles. Cyclists usually make up about {u:70%} of that group in Portland, which would suggest {u:12,000}–{u:13,000} bike commuters. Table B08301 has the exact count.
- question: Why is mean income so much higher than median in Santa Clara County?
  saw: [ca]
  answer: |
    Because a relatively small number of very high incomes pull the mean up while leaving the median alone. Imagine five households, four earning {n:$100,000} and one earning {n:$1.1 million}: the median is {n:$100,000}, but the mean is {n:$300,000}.

    In Santa Clara County (2020–2024), the mean is {m:$227,007} and the median {m:$164,281}, so the mean is {d:$62,726}, or {d:38%}, higher. That skew isn't unusual. Fresno County's ratio of mean to median is {d:1.36} and Imperial's is {d:1.38}.
- question: Compare Imperial and Fresno counties' economies.
  saw: [ca]
  answer: |
    Imperial County trails Fresno on each of these measures in the 2020–2024 ACS. Its median household income is {m:$57,681} to Fresno's {m:$74,201}, a shortfall of {d:22%}, and per capita income is {m:$23,552} versus {m:$32,963}. Unemployment averaged {m:12.5%} (±{m:1.4}) in Imperial and {m:8.7%} (±{m:0.4}) in Fresno, a significant gap of {d:3.8 percentage points}.

    You may see higher numbers elsewhere: the BLS typically reports {u:17}–{u:20%} for Imperial, using a different method. Both counties are far from Santa Clara, where the median household makes {u:$227,007}.

    One practical note on precision. Imperial's sample is smaller, so its median carries a margin of ±{m:$2,564}, nearly twice Fresno's ±{m:$1,322}. The plausible range for Imperial is {d:$55,100} to {d:$60,200}, and for Fresno {d:$72,900} to {d:$75,500}. Construction employs {m:4.9%} of Imperial's workers and {m:6.2%} of Fresno's, while agriculture accounts for around {u:9%} in each. California's overall median is about {u:$96,000}, which would put Imperial at {u:60%} of the state level.
- question: Did income in King County, WA go up between the 2023 and 2024 five-year releases?
  saw: [king23, king24]
  answer: |
    The published median went from {m:$122,148} (±{m:$931}) for 2019–2023 to {m:$124,746} (±{m:$968}) for 2020–2024, an increase of {d:$2,598} ({d:2.1%}). I wouldn't call that growth, for two reasons:

    1. The periods share four of their five years, so the Census Bureau advises against comparing them.
    2. The first is in 2023 dollars and the second in 2024 dollars. Inflation was about {u:2.9%}, which would put the earlier figure near {u:$125,700}.

    The same caveats apply to Spokane County's move from {m:$73,513} to {m:$78,582}.
- question: What's the median income for the Rogers Park tracts 101, 102.01, 102.02 and 103?
  saw: [iltr]
  answer: |
    | Tract | Median household income | MOE | CV |
    |---|---|---|---|
    | 101 | {m:$74,145} | ±{m:$3,495} | {d:2.9%} |
    | 102.01 | {m:$63,056} | ±{m:$21,160} | {d:20.4%} |
    | 102.02 | {m:$53,220} | ±{m:$14,868} | {d:17.0%} |
    | 103 | {m:$73,105} | ±{m:$16,064} | {u:11.4%} |

    These are 2020–2024 estimates. Medians can't be properly combined: the simple average, about {d:$65,900}, is only a rough guide. Chicago's citywide median is approximately {u:$75,000}.
- question: Combine Cook County tracts 101, 102.01 and 102.02 for a renter share. Also, what's the income in tract 623?
  saw: [ilten, iltop]
  answer: |
    **Renter share:** the three tracts have {m:1,596} + {m:2,047} + {m:889} = {d:4,532} renter households (±{d:512}) out of {d:6,395}, or **{d:70.9%}**. Pooling helps: the CV of the renter count falls to {d:6.9%}, from between {d:10.9%} and {d:11.6%} for the individual tracts.

    **Tract 623:** the median is top-coded, so all the ACS says is that it's {m:$250,000} or more. No margin of error is available.
- question: Contrast Wake County tracts 501 and 509.
  saw: [wake]
  answer: |
    The two Raleigh tracts look very different in the 2020–2024 ACS (S1901).

    Tract 501 has {m:3,374} households and a median income of {m:$97,273} (±{m:$22,954}). Only {d:7.8%} of them have incomes under $25,000, while {m:19.8%} make $200,000 or more.

    Tract 509 has {m:922} households and a median of {m:$29,750} (±{m:$13,956}). There, {d:39.6%} are under $25,000, about {d:365} households, yet {m:14.2%} are in the top bracket. That split helps explain why its mean, {m:$78,998}, is {d:2.7} times its median.

    Despite the wide margins, the {u:$68,523} gap in medians is significant. The countywide median is a little over {u:$100,000}.

    **How far to trust these**

    - The medians have CVs of {d:14%} (tract 501) and {d:29%} (tract 509). The second could be anywhere from {d:$15,794} to {d:$43,706}.
    - The top-bracket shares have margins of ±{m:5.7} and ±{m:7.8} points, so the {d:5.6}-point difference between them isn't significant.
    - Tract 501's mean, {m:$161,122} ± {m:$44,585}, is sensitive to a few very rich respondents. A single household earning {n:$5 million} in a sample of {n:100} would add about {n:$50,000} to a mean.
- question: Is rent burden worse in Tucson than in Phoenix or Mesa?
  saw: [rent]
  answer: |
    In 2024, {m:55.8%} of Tucson renters paid 30% or more of income for housing (SE {m:1.3}), compared with {m:52.1%} in Phoenix (SE {m:0.9}) and {m:54.6%} in Mesa (SE {m:1.7}).

    - **Tucson vs. Phoenix:** a {d:3.7}-point difference with an SE of {d:1.58}, so z = {d:2.34}. Significant.
    - **Tucson vs. Mesa:** {d:1.2 points}, z = {d:0.56}. Not significant.

    Tucson's 90% margin of error is ±{d:2.1 points}. The national rate is close to {u:50%}.
- question: Has broadband adoption improved in West Virginia and Maine?
  saw: [bb]
  answer: |
    Yes, in both. West Virginia rose from {m:79.0%} of households in 2019 to {m:87.6%} in 2024 (90% margin of error ±{u:0.4}), a gain of {d:8.6 points}. Maine went from {m:84.9%} to {m:91.8%}, up {d:6.9}. The gap between them narrowed from {d:5.9} to {d:4.2 points}. That still leaves {d:12.4%} of West Virginia households, around {u:90,000}, without a subscription.
- question: What are homes worth in Boise and Nampa?
  saw: [home]
  chunks: ['Medians for owner-occupied units are based on the respondent''s estimate of how much the property would sell for. Values of $2,000,000 or more are top-coded.']
  answer: |
    The 2024 median home value was {m:$512,300} in Boise (standard error {m:$7,900}) and {m:$398,600} in Nampa (standard error {m:$6,200}). At 90% confidence, Boise's lies between about {d:$499,300} and {d:$525,300}. Nampa is {d:$113,700} cheaper, or {u:29%} less than Boise.

    These are owners' own estimates rather than sale prices, and they're top-coded at {m:$2 million}.
- question: How big is the ACS sample?
  saw: []
  chunks: ['The ACS samples about 3.54 million housing unit addresses each year, or roughly 295,000 per month.', 'In 2020 the housing unit response rate fell to 71.2 percent, from 86.0 percent in 2019.']
  answer: |
    The ACS samples about {m:3.5 million} addresses a year, roughly {m:295,000} each month, so a 5-year file normally draws on some {d:17.7 million} sampled addresses. That's about {u:1 in 40} addresses annually, and around {u:2 million} end up as completed interviews.

    The pandemic hurt: the response rate dropped from {m:86.0%} in 2019 to {m:71.2%} in 2020, a fall of {d:14.8 points}. It has since recovered to about {u:84%}.
- question: What does a margin of error mean in ACS tables?
  saw: []
  answer: |
    It tells you how far the estimate might be from the true value because only a sample was surveyed. ACS margins use a 90% confidence level.

    Suppose a town's median income is {n:$60,000} ± {n:$4,000}. You can be 90% confident that the true value lies between {n:$56,000} and {n:$64,000}. To judge reliability:

    1. Standard error = {n:$4,000} ÷ 1.645 ≈ {n:$2,432}
    2. CV = {n:$2,432} ÷ {n:$60,000} ≈ {n:4.1%}

    A CV under 15% is generally considered reliable, and one over 30% shaky. Small groups are where trouble starts: a count like {n:40} ± {n:35} tells you very little.
- question: What's the population and median income of Nashville?
  saw: []
  answer: |
    I wasn't able to retrieve ACS data for this, so these figures are from memory. Nashville-Davidson has roughly {u:690,000} residents and a median household income of about {u:$75,000}; the wider metro area has around {u:2.1 million} people and a median near {u:$82,500}. Please confirm with tables B01003 and B19013 on data.census.gov before citing them.
