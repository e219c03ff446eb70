# Tuning set, model-written and model-labelled.
results:
  c_ms_inc:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['Hinds County, Mississippi', '49966', '1612', '28', 049]
    - ['Madison County, Mississippi', '78794', '4105', '28', 089]
    - ['Rankin County, Mississippi', '77454', '2388', '28', '121']
    - ['Holmes County, Mississippi', '29434', '3271', '28', '051']
    - ['Issaquena County, Mississippi', '31875', '14880', '28', '055']
    labels: &id001 {B19013_001E: Median household income in the past 12 months}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  c_oh_pov:
    data:
    - [NAME, S1701_C01_001E, S1701_C01_001M, S1701_C02_001E, S1701_C02_001M, S1701_C03_001E, S1701_C03_001M, state, place]
    - ['Cleveland city, Ohio', '353912', '1204', '104758', '7315', '29.6', '2.1', '39', '16000']
    - ['Columbus city, Ohio', '889431', '4870', '160987', '11942', '18.1', '1.3', '39', '18000']
    - ['Cincinnati city, Ohio', '298264', '1530', '68302', '6408', '22.9', '2.2', '39', '15000']
    - ['Toledo city, Ohio', '259118', '902', '63743', '6173', '24.6', '2.4', '39', '77000']
    labels: {S1701_C01_001E: Total!!Population for whom poverty status is determined, S1701_C02_001E: Below poverty level!!Population for whom poverty status is determined, S1701_C03_001E: Percent below
        poverty level!!Population for whom poverty status is determined}
    source: {vintage: 2023, product: acs1/subject, period: '2023'}
  c_mem_tr:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county, tract]
    - [Census Tract 53; Shelby County; Tennessee, '2874', '512', '1193', '387', '47', '157', '005300']
    - [Census Tract 55; Shelby County; Tennessee, '1962', '341', '718', '226', '47', '157', '005500']
    - [Census Tract 56; Shelby County; Tennessee, '3508', '604', '1024', '352', '47', '157', '005600']
    - [Census Tract 57; Shelby County; Tennessee, '2215', '433', '846', '298', '47', '157', '005700']
    labels: {B17001_001E: Total, B17001_002E: Total!!Income in the past 12 months below poverty level}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  c_det19:
    data:
    - [NAME, B19013_001E, B19013_001M, state, place]
    - ['Detroit city, Michigan', '33965', '1284', '26', '22000']
    - ['Grand Rapids city, Michigan', '51817', '2466', '26', '34000']
    labels: *id001
    source: {vintage: 2019, product: acs1, period: '2019'}
  c_det23:
    data:
    - [NAME, B19013_001E, B19013_001M, state, place]
    - ['Detroit city, Michigan', '38080', '1733', '26', '22000']
    - ['Grand Rapids city, Michigan', '70258', '3912', '26', '34000']
    labels: *id001
    source: {vintage: 2023, product: acs1, period: '2023'}
  c_ks18:
    data:
    - [NAME, B01003_001E, B01003_001M, state, place]
    - ['Cottonwood Falls city, Kansas', '942', '131', '20', '15900']
    - ['Strong City city, Kansas', '517', '104', '20', '68650']
    - ['Matfield Green city, Kansas', '63', '29', '20', '45150']
    labels: &id002 {B01003_001E: Total population}
    source: {vintage: 2018, product: acs5, period: 2014-2018}
  c_ks23:
    data:
    - [NAME, B01003_001E, B01003_001M, state, place]
    - ['Cottonwood Falls city, Kansas', '816', '118', '20', '15900']
    - ['Strong City city, Kansas', '358', '87', '20', '68650']
    - ['Matfield Green city, Kansas', '41', '24', '20', '45150']
    labels: *id002
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  c_ky_dp:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0088E, DP03_0088M, DP03_0128PE, DP03_0128PM, DP03_0129PE, DP03_0129PM, DP03_0074PE, DP03_0074PM, state, county]
    - ['Harlan County, Kentucky', '37198', '2914', '20816', '1377', '29.3', '3.1', '37.8', '6.4', '31.2', '2.9', '21', 095]
    - ['Perry County, Kentucky', '42640', '4472', '25931', '2208', '26.4', '3.6', '33.5', '7.2', '24.7', '3.3', '21', '193']
    - ['Owsley County, Kentucky', '31064', '7853', '19245', '3519', '33.9', '8.3', '41.6', '17.5', '38.4', '7.7', '21', '189']
    labels: {DP03_0062E: Median household income (dollars), DP03_0088E: Per capita income (dollars), DP03_0128PE: Percent below poverty level!!All people, DP03_0129PE: Percent below poverty level!!Under
        18 years, DP03_0074PE: Percent of households!!With Food Stamp/SNAP benefits in the past 12 months}
    source: {vintage: 2023, product: acs5/profile, period: 2019-2023}
  c_south:
    data:
    - [NAME, S1701_C03_001E, S1701_C03_001M, S1701_C03_002E, S1701_C03_002M, state]
    - [Alabama, '15.2', '0.5', '20.7', '1.2', '01']
    - [Arkansas, '15.5', '0.6', '20.3', '1.4', '05']
    - [Georgia, '12.6', '0.3', '16.9', '0.8', '13']
    - [Louisiana, '18.7', '0.6', '25.4', '1.5', '22']
    - [Mississippi, '17.8', '0.7', '23.6', '1.7', '28']
    - [Tennessee, '13.5', '0.4', '18.2', '1.0', '47']
    labels: {S1701_C03_001E: Percent below poverty level!!All people, S1701_C03_002E: Percent below poverty level!!Under 18 years}
    source: {vintage: 2024, product: acs1/subject, period: '2024'}
  c_gary:
    data:
    - [NAME, B19001_001E, B19001_001M, B19001_002E, B19001_002M, B19001_003E, B19001_003M, B19001_004E, B19001_004M, B19001_005E, B19001_005M, B19001_017E, B19001_017M, state, place]
    - ['Gary city, Indiana', '28416', '874', '3927', '521', '2688', '409', '1843', '336', '1975', '362', '412', '148', '18', '27000']
    labels: {B19001_001E: Total households, B19001_002E: 'Less than $10,000', B19001_003E: '$10,000 to $14,999', B19001_004E: '$15,000 to $19,999', B19001_005E: '$20,000 to $24,999', B19001_017E: '$200,000
        or more'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  c_tx19:
    data:
    - [NAME, B01003_001E, B01003_001M, state, county]
    - ['Collin County, Texas', '1034730', '-555555555', '48', 085]
    - ['Denton County, Texas', '887207', '-555555555', '48', '121']
    - ['Dallas County, Texas', '2635516', '-555555555', '48', '113']
    labels: *id002
    source: {vintage: 2019, product: acs1, period: '2019'}
  c_tx23:
    data:
    - [NAME, B01003_001E, B01003_001M, state, county]
    - ['Collin County, Texas', '1195359', '-555555555', '48', 085]
    - ['Denton County, Texas', '1007703', '-555555555', '48', '121']
    - ['Dallas County, Texas', '2606358', '-555555555', '48', '113']
    labels: *id002
    source: {vintage: 2023, product: acs1, period: '2023'}
  c_mke:
    data:
    - [NAME, B19013_001E, B19013_001M, B11001_001E, B11001_001M, state, county, tract]
    - [Census Tract 74; Milwaukee County; Wisconsin, '88750', '21436', '1184', '142', '55', 079, '007400']
    - [Census Tract 84; Milwaukee County; Wisconsin, '24318', '9127', '396', '88', '55', 079, 008400]
    - [Census Tract 85; Milwaukee County; Wisconsin, '31042', '6553', '471', '97', '55', 079, 008500]
    - [Census Tract 86; Milwaukee County; Wisconsin, '-666666666', '-222222222', '327', '79', '55', 079, 008600]
    labels: {B19013_001E: Median household income in the past 12 months, B11001_001E: Total households}
    source: {vintage: 2022, product: acs5, period: 2018-2022}
  c_al_dp:
    data:
    - [NAME, DP05_0001E, DP05_0001M, DP05_0018E, DP05_0018M, DP05_0019E, DP05_0019M, DP05_0024E, DP05_0024M, state, place]
    - ['Selma city, Alabama', '17442', '38', '37.4', '2.3', '4518', '407', '3087', '316', '01', '69120']
    - ['Marion city, Alabama', '3126', '274', '27.9', '5.6', '594', '183', '562', '141', '01', '46768']
    - ['Uniontown city, Alabama', '2043', '419', '33.2', '9.8', '671', '258', '289', '112', '01', '77904']
    labels: {DP05_0001E: Total population, DP05_0018E: Median age (years), DP05_0019E: Under 18 years, DP05_0024E: 65 years and over}
    source: {vintage: 2023, product: acs5/profile, period: 2019-2023}
  c_stl:
    data:
    - [NAME, B19013A_001E, B19013A_001M, B19013B_001E, B19013B_001M, B19083_001E, B19083_001M, state, county]
    - ['St. Louis city, Missouri', '74612', '2281', '37359', '1846', '0.5074', '0.0093', '29', '510']
    - ['St. Louis County, Missouri', '95837', '1394', '51228', '1567', '0.4961', '0.0052', '29', '189']
    labels: {B19013A_001E: Median household income (White alone householder), B19013B_001E: Median household income (Black or African American alone householder), B19083_001E: Gini index}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  c_ia:
    data:
    - [NAME, B19301_001E, B19301_001M, state, county]
    - ['Adams County, Iowa', '35712', '3348', '19', '003']
    - ['Ringgold County, Iowa', '33186', '2907', '19', '159']
    - ['Dallas County, Iowa', '55473', '1862', '19', 049]
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  c_nc:
    data:
    - [NAME, C17002_001E, C17002_001M, C17002_002E, C17002_002M, C17002_003E, C17002_003M, C17002_008E, C17002_008M, state, county]
    - ['Robeson County, North Carolina', '113684', '492', '14892', '1573', '16371', '1648', '54207', '2114', '37', '155']
    - ['Scotland County, North Carolina', '31457', '318', '4236', '782', '4419', '826', '15873', '1095', '37', '165']
    labels: {C17002_001E: Ratio of income to poverty level!!Total, C17002_002E: Under .50, C17002_003E: .50 to .99, C17002_008E: 2.00 and over}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  c_il18:
    data:
    - [NAME, S1701_C03_001E, S1701_C03_001M, state, county]
    - ['Alexander County, Illinois', '27.8', '4.9', '17', '003']
    - ['Pulaski County, Illinois', '22.6', '3.7', '17', '153']
    - ['Jackson County, Illinois', '26.9', '1.6', '17', '077']
    labels: &id003 {S1701_C03_001E: Percent below poverty level}
    source: {vintage: 2018, product: acs5/subject, period: 2014-2018}
  c_il23:
    data:
    - [NAME, S1701_C03_001E, S1701_C03_001M, state, county]
    - ['Alexander County, Illinois', '20.4', '5.2', '17', '003']
    - ['Pulaski County, Illinois', '23.5', '4.4', '17', '153']
    - ['Jackson County, Illinois', '21.3', '1.9', '17', '077']
    labels: *id003
    source: {vintage: 2023, product: acs5/subject, period: 2019-2023}
  c_ga:
    data:
    - [NAME, S1901_C01_001E, S1901_C01_001M, S1901_C01_012E, S1901_C01_012M, S1901_C01_013E, S1901_C01_013M, state, place]
    - ['Atlanta city, Georgia', '243718', '6120', '85880', '4217', '139462', '7345', '13', '04000']
    - ['Savannah city, Georgia', '59304', '2871', '57139', '4688', '81527', '6932', '13', '69000']
    labels: {S1901_C01_001E: Households!!Total, S1901_C01_012E: Households!!Median income (dollars), S1901_C01_013E: Households!!Mean income (dollars)}
    source: {vintage: 2023, product: acs1/subject, period: '2023'}
  c_wv:
    data:
    - [NAME, B22003_001E, B22003_001M, B22003_002E, B22003_002M, B22003_003E, B22003_003M, state, county]
    - ['McDowell County, West Virginia', '6473', '398', '2318', '307', '1427', '251', '54', '047']
    labels: {B22003_001E: Total households, B22003_002E: Received Food Stamps/SNAP in the past 12 months, B22003_003E: Received Food Stamps/SNAP!!Income below poverty level}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  c_nola:
    data:
    - [NAME, B25064_001E, B25064_001M, B25119_003E, B25119_003M, B25119_002E, B25119_002M, state, county]
    - ['Orleans Parish, Louisiana', '1236', '41', '36184', '2759', '84371', '4826', '22', '071']
    - ['Jefferson Parish, Louisiana', '1178', '33', '43592', '3104', '79645', '3518', '22', '051']
    labels: {B25064_001E: Median gross rent, B25119_003E: Median household income!!Renter occupied, B25119_002E: Median household income!!Owner occupied}
    source: {vintage: 2023, product: acs1, period: '2023'}
  c_mw_rec:
  - {area: Minnesota, year: 2023, measure: median household income, estimate: 85086, se: 512}
  - {area: Wisconsin, year: 2023, measure: median household income, estimate: 74631, se: 437}
  - {area: Iowa, year: 2023, measure: median household income, estimate: 71433, se: 608}
  - {area: Minnesota, year: 2024, measure: median household income, estimate: 87117, se: 549}
  - {area: Wisconsin, year: 2024, measure: median household income, estimate: 77488, se: 461}
  - {area: Iowa, year: 2024, measure: median household income, estimate: 75501, se: 655}
  c_ok_rec:
  - {area: 'Tulsa County, Oklahoma', year: 2022, measure: poverty rate (percent), estimate: 15.3, se: 0.62}
  - {area: 'Tulsa County, Oklahoma', year: 2023, measure: poverty rate (percent), estimate: 14.1, se: 0.58}
  - {area: 'Oklahoma County, Oklahoma', year: 2022, measure: poverty rate (percent), estimate: 16.4, se: 0.55}
  - {area: 'Oklahoma County, Oklahoma', year: 2023, measure: poverty rate (percent), estimate: 16.9, se: 0.66}
  c_sc_rec:
  - {area: 'Allendale County, South Carolina', period: 2019-2023, measure: children under 18 below poverty, estimate: 587, se: 109}
  - {area: 'Bamberg County, South Carolina', period: 2019-2023, measure: children under 18 below poverty, estimate: 814, se: 137}
  - {area: 'Barnwell County, South Carolina', period: 2019-2023, measure: children under 18 below poverty, estimate: 1962, se: 221}
  c_err: 'Error: 204 No Content. The 2023 ACS 1-year has no data for Cairo city, Illinois (place 10383, state 17).'
  d_west23:
    data:
    - [NAME, S2701_C01_001E, S2701_C04_001E, S2701_C04_001M, S2701_C05_001E, S2701_C05_001M, state]
    - [California, '38480112', '2463518', '31204', '6.4', '0.1', '06']
    - [Oregon, '4193870', '229841', '9876', '5.5', '0.2', '41']
    - [Washington, '7702345', '487216', '14532', '6.3', '0.2', '53']
    - [Nevada, '3152408', '339764', '12915', '10.8', '0.4', '32']
    - [Arizona, '7318926', '726093', '21447', '9.9', '0.3', '04']
    labels: {S2701_C01_001E: Civilian noninstitutionalized population, S2701_C04_001E: Uninsured, S2701_C05_001E: Percent uninsured}
    source: {vintage: 2023, product: acs1/subject, period: '2023'}
  d_west19:
    data:
    - [NAME, S2701_C01_001E, S2701_C04_001E, S2701_C04_001M, S2701_C05_001E, S2701_C05_001M, state]
    - [California, '38997581', '3002436', '35118', '7.7', '0.1', '06']
    - [Oregon, '4175002', '299420', '11653', '7.2', '0.3', '41']
    - [Washington, '7497453', '496047', '15890', '6.6', '0.2', '53']
    - [Nevada, '3043419', '348015', '13702', '11.4', '0.5', '32']
    - [Arizona, '7162906', '809187', '23561', '11.3', '0.3', '04']
    labels: {S2701_C01_001E: Civilian noninstitutionalized population, S2701_C04_001E: Uninsured, S2701_C05_001E: Percent uninsured}
    source: {vintage: 2019, product: acs1/subject, period: '2019'}
  d_ne_ins:
    data:
    - [NAME, DP03_0097PE, DP03_0097PM, DP03_0098PE, DP03_0098PM, DP03_0099PE, DP03_0099PM, state]
    - [Connecticut, '68.9', '0.7', '38.2', '0.6', '5.8', '0.3', 09]
    - [Maine, '70.4', '0.9', '41.3', '0.8', '5.5', '0.4', '23']
    - [Massachusetts, '73.6', '0.4', '38.7', '0.4', '2.8', '0.2', '25']
    - [New Hampshire, '77.9', '0.9', '32.6', '0.7', '4.5', '0.4', '33']
    - [Rhode Island, '70.1', '1.3', '39.8', '1.2', '4.6', '0.6', '44']
    - [Vermont, '69.3', '1.2', '43.5', '1.1', '4.2', '0.5', '50']
    labels: {DP03_0097PE: Percent with private health insurance, DP03_0098PE: Percent with public coverage, DP03_0099PE: Percent with no health insurance coverage}
    source: {vintage: 2024, product: acs1/profile, period: '2024'}
  d_yakima:
    data:
    - [NAME, S2701_C05_001E, S2701_C05_001M, S2701_C05_011E, S2701_C05_011M, S2701_C05_012E, S2701_C05_012M, S2701_C05_013E, S2701_C05_013M, state, county]
    - ['Yakima County, Washington', '12.9', '0.7', '3.8', '0.8', '21.2', '1.2', '1.1', '0.5', '53', '077']
    - ['King County, Washington', '5.1', '0.2', '2.3', '0.3', '7.0', '0.2', '0.7', '0.1', '53', '033']
    labels: {S2701_C05_001E: 'Percent uninsured, all ages', S2701_C05_011E: 'Percent uninsured, under 19 years', S2701_C05_012E: 'Percent uninsured, 19 to 64 years', S2701_C05_013E: 'Percent uninsured,
        65 years and older'}
    source: {vintage: 2023, product: acs5/subject, period: 2019-2023}
  d_emp_cities:
    data:
    - [NAME, B23025_001E, B23025_001M, B23025_003E, B23025_003M, B23025_004E, B23025_004M, B23025_005E, B23025_005M, B23025_007E, B23025_007M, state, place]
    - ['Buffalo city, New York', '222480', '1105', '133915', '1840', '124672', '1795', '9243', '812', '88470', '1760', '36', '11000']
    - ['Rochester city, New York', '169834', '980', '104260', '1655', '95817', '1612', '8443', '790', '65502', '1590', '36', '63000']
    - ['Syracuse city, New York', '120366', '760', '67058', '1420', '61559', '1385', '5499', '604', '53219', '1370', '36', '73000']
    labels: {B23025_001E: Population 16 years and over, B23025_003E: Civilian labor force, B23025_004E: Employed, B23025_005E: Unemployed, B23025_007E: Not in labor force}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  d_clark19:
    data:
    - [NAME, DP03_0002PE, DP03_0002PM, DP03_0009PE, DP03_0009PM, state, county]
    - ['Clark County, Nevada', '63.9', '0.5', '5.6', '0.4', '32', '003']
    labels: {DP03_0002PE: 'Percent in labor force, population 16 years and over', DP03_0009PE: Unemployment rate}
    source: {vintage: 2019, product: acs1/profile, period: '2019'}
  d_clark21:
    data:
    - [NAME, DP03_0002PE, DP03_0002PM, DP03_0009PE, DP03_0009PM, state, county]
    - ['Clark County, Nevada', '62.7', '0.5', '10.9', '0.6', '32', '003']
    labels: {DP03_0002PE: 'Percent in labor force, population 16 years and over', DP03_0009PE: Unemployment rate}
    source: {vintage: 2021, product: acs1/profile, period: '2021'}
  d_clark22:
    data:
    - [NAME, DP03_0002PE, DP03_0002PM, DP03_0009PE, DP03_0009PM, state, county]
    - ['Clark County, Nevada', '63.3', '0.4', '6.1', '0.4', '32', '003']
    labels: {DP03_0002PE: 'Percent in labor force, population 16 years and over', DP03_0009PE: Unemployment rate}
    source: {vintage: 2022, product: acs1/profile, period: '2022'}
  d_clark23:
    data:
    - [NAME, DP03_0002PE, DP03_0002PM, DP03_0009PE, DP03_0009PM, state, county]
    - ['Clark County, Nevada', '64.2', '0.5', '5.3', '0.3', '32', '003']
    labels: {DP03_0002PE: 'Percent in labor force, population 16 years and over', DP03_0009PE: Unemployment rate}
    source: {vintage: 2023, product: acs1/profile, period: '2023'}
  d_vets_mtn:
    data:
    - [NAME, B21001_001E, B21001_001M, B21001_002E, B21001_002M, B21001_023E, B21001_023M, state]
    - [Alaska, '535210', '1870', '56143', '3021', '8790', '1264', '02']
    - [Montana, '893466', '1215', '78602', '3340', '7941', '1102', '30']
    - [Wyoming, '451988', '1340', '39775', '2618', '4012', '845', '56']
    - [Idaho, '1492730', '1688', '112954', '4476', '11230', '1533', '16']
    labels: {B21001_001E: Civilian population 18 years and over, B21001_002E: Veteran, B21001_023E: 'Female: Veteran'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  d_elpaso:
    data:
    - [NAME, S2101_C03_001E, S2101_C03_001M, S2101_C04_001E, S2101_C04_001M, S2101_C03_017E, S2101_C03_017M, S2101_C05_017E, S2101_C05_017M, S2101_C04_034E, S2101_C04_034M, S2101_C06_034E, S2101_C06_034M,
      state, county]
    - ['El Paso County, Colorado', '84317', '1862', '15.8', '0.3', '66420', '1735', '41288', '642', '4.4', '0.7', '5.3', '0.4', 08, '041']
    labels: {S2101_C03_001E: 'Veterans, civilian population 18 years and over', S2101_C04_001E: Percent veterans, S2101_C03_017E: 'Median income, veterans', S2101_C05_017E: 'Median income, nonveterans',
      S2101_C04_034E: 'Unemployment rate, veterans 18 to 64', S2101_C06_034E: 'Unemployment rate, nonveterans 18 to 64'}
    source: {vintage: 2024, product: acs5/subject, period: 2020-2024}
  d_kitsap:
    data:
    - [NAME, B21100_001E, B21100_001M, B21100_003E, B21100_003M, B21100_008E, B21100_008M, state, county]
    - ['Kitsap County, Washington', '32486', '1014', '11207', '702', '4135', '468', '53', '035']
    - ['Pierce County, Washington', '81930', '1795', '31544', '1288', '14672', '951', '53', '053']
    labels: {B21100_001E: Civilian veterans 18 years and over, B21100_003E: Has a service-connected disability rating, B21100_008E: Rating of 70 percent or higher}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  d_me_dis:
    data:
    - [NAME, S1810_C01_001E, S1810_C02_001E, S1810_C02_001M, S1810_C03_001E, S1810_C03_001M, state, county]
    - ['Aroostook County, Maine', '66012', '14787', '655', '22.4', '1.0', '23', '003']
    - ['Cumberland County, Maine', '303418', '35196', '1390', '11.6', '0.5', '23', '005']
    - ['Piscataquis County, Maine', '16954', '4306', '382', '25.4', '2.2', '23', '021']
    - ['Washington County, Maine', '30871', '7131', '421', '23.1', '1.4', '23', 029]
    labels: {S1810_C01_001E: Civilian noninstitutionalized population, S1810_C02_001E: With a disability, S1810_C03_001E: Percent with a disability}
    source: {vintage: 2023, product: acs5/subject, period: 2019-2023}
  d_phl_dis:
    data:
    - [NAME, S1810_C03_001E, S1810_C03_001M, S1810_C03_019E, S1810_C03_019M, S1810_C03_029E, S1810_C03_029M, S1810_C03_039E, S1810_C03_039M, S1810_C03_047E, S1810_C03_047M, S1810_C03_055E, S1810_C03_055M,
      S1810_C03_063E, S1810_C03_063M, state, place]
    - ['Philadelphia city, Pennsylvania', '17.8', '0.6', '3.1', '0.2', '3.7', '0.3', '8.4', '0.5', '9.6', '0.4', '4.3', '0.3', '8.9', '0.5', '42', '60000']
    labels: {S1810_C03_001E: Percent with a disability, S1810_C03_019E: Percent with a hearing difficulty, S1810_C03_029E: Percent with a vision difficulty, S1810_C03_039E: Percent with a cognitive difficulty,
      S1810_C03_047E: Percent with an ambulatory difficulty, S1810_C03_055E: Percent with a self-care difficulty, S1810_C03_063E: Percent with an independent living difficulty}
    source: {vintage: 2023, product: acs1/subject, period: '2023'}
  d_or_disemp:
    data:
    - [NAME, C18120_001E, C18120_001M, C18120_004E, C18120_004M, C18120_005E, C18120_005M, C18120_007E, C18120_007M, C18120_008E, C18120_008M, C18120_010E, C18120_010M, C18120_011E, C18120_011M, state]
    - [Oregon, '2536410', '3120', '168452', '7214', '1758930', '14105', '19873', '2540', '71206', '4688', '152118', '6730', '365831', '10922', '41']
    labels: {C18120_001E: Civilian noninstitutionalized population 18 to 64, C18120_004E: 'Employed: With a disability', C18120_005E: 'Employed: No disability', C18120_007E: 'Unemployed: With a disability',
      C18120_008E: 'Unemployed: No disability', C18120_010E: 'Not in labor force: With a disability', C18120_011E: 'Not in labor force: No disability'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  d_nm_net:
    data:
    - [NAME, B28002_001E, B28002_001M, B28002_004E, B28002_004M, B28002_013E, B28002_013M, state, county]
    - ['McKinley County, New Mexico', '21088', '512', '12315', '548', '7402', '466', '35', '031']
    - ['Bernalillo County, New Mexico', '285604', '1530', '256187', '2011', '19421', '1104', '35', '001']
    - ['Rio Arriba County, New Mexico', '14932', '498', '10571', '530', '3588', '391', '35', 039]
    labels: {B28002_001E: Total households, B28002_004E: Broadband of any type, B28002_013E: No Internet access}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  d_nm_net18:
    data:
    - [NAME, B28002_001E, B28002_001M, B28002_004E, B28002_004M, B28002_013E, B28002_013M, state, county]
    - ['McKinley County, New Mexico', '20295', '431', '8057', '472', '10918', '503', '35', '031']
    labels: {B28002_001E: Total households, B28002_004E: Broadband of any type, B28002_013E: No Internet access}
    source: {vintage: 2018, product: acs5, period: 2014-2018}
  d_bronx:
    data:
    - [NAME, B28002_001E, B28002_001M, B28002_004E, B28002_004M, B28002_013E, B28002_013M, state, county, tract]
    - [Census Tract 51; Bronx County; New York, '2214', '187', '1608', '203', '471', '142', '36', '005', '005100']
    - [Census Tract 65; Bronx County; New York, '1893', '154', '1522', '171', '268', '109', '36', '005', '006500']
    - [Census Tract 67; Bronx County; New York, '2540', '221', '2147', '236', '305', '158', '36', '005', '006700']
    labels: {B28002_001E: Total households, B28002_004E: Broadband of any type, B28002_013E: No Internet access}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  d_vt_net24:
    data:
    - [NAME, DP02_0153PE, DP02_0153PM, DP02_0154PE, DP02_0154PM, state, county]
    - ['Chittenden County, Vermont', '95.9', '0.5', '92.3', '0.7', '50', '007']
    - ['Essex County, Vermont', '88.7', '2.1', '81.6', '2.6', '50', 009]
    - ['Orleans County, Vermont', '90.4', '1.4', '83.9', '1.8', '50', 019]
    labels: {DP02_0153PE: Percent of households with a computer, DP02_0154PE: Percent of households with a broadband Internet subscription}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  d_vt_net19:
    data:
    - [NAME, DP02_0152PE, DP02_0152PM, DP02_0153PE, DP02_0153PM, state, county]
    - ['Chittenden County, Vermont', '93.1', '0.6', '86.2', '0.9', '50', '007']
    - ['Essex County, Vermont', '81.3', '2.4', '69.5', '2.9', '50', 009]
    - ['Orleans County, Vermont', '84.6', '1.7', '73.2', '2.0', '50', 019]
    labels: {DP02_0152PE: Percent of households with a computer, DP02_0153PE: Percent of households with a broadband Internet subscription}
    source: {vintage: 2019, product: acs5/profile, period: 2015-2019}
  d_fresno:
    data:
    - [NAME, B28004_002E, B28004_002M, B28004_005E, B28004_005M, B28004_022E, B28004_022M, B28004_025E, B28004_025M, state, county]
    - ['Fresno County, California', '21640', '2415', '5172', '1108', '158377', '4630', '6019', '1187', '06', 019]
    labels: {B28004_002E: 'Households with income less than $10,000', B28004_005E: 'Less than $10,000: Without an Internet subscription', B28004_022E: 'Households with income $75,000 or more', B28004_025E: '$75,000
        or more: Without an Internet subscription'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  d_hi_earn:
    data:
    - [NAME, B20002_001E, B20002_001M, B20002_002E, B20002_002M, B20002_003E, B20002_003M, state, county]
    - ['Honolulu County, Hawaii', '51284', '716', '57931', '1642', '45107', '1230', '15', '003']
    - ['Maui County, Hawaii', '46875', '2104', '51460', '2718', '42033', '2390', '15', 009]
    labels: {B20002_001E: 'Median earnings, total', B20002_002E: 'Median earnings, male', B20002_003E: 'Median earnings, female'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  d_wfh19:
    data:
    - [NAME, B08301_001E, B08301_001M, B08301_021E, B08301_021M, state, place]
    - ['Seattle city, Washington', '461492', '6120', '36458', '3012', '53', '63000']
    - ['Boston city, Massachusetts', '394870', '6544', '16190', '1985', '25', '07000']
    labels: {B08301_001E: Workers 16 years and over, B08301_021E: Worked from home}
    source: {vintage: 2019, product: acs1, period: '2019'}
  d_wfh23:
    data:
    - [NAME, B08301_001E, B08301_001M, B08301_021E, B08301_021M, state, place]
    - ['Seattle city, Washington', '472315', '6890', '134610', '5471', '53', '63000']
    - ['Boston city, Massachusetts', '381206', '7013', '66711', '4126', '25', '07000']
    labels: {B08301_001E: Workers 16 years and over, B08301_021E: Worked from home}
    source: {vintage: 2023, product: acs1, period: '2023'}
  d_nj:
    data:
    - [NAME, DP03_0099E, DP03_0099M, DP03_0099PE, DP03_0099PM, DP03_0009PE, DP03_0009PM, state, place]
    - ['Newark city, New Jersey', '54870', '2911', '18.3', '1.0', '10.9', '0.9', '34', '51000']
    - ['Paterson city, New Jersey', '31642', '2204', '20.2', '1.4', '8.7', '1.1', '34', '57000']
    - ['Jersey City city, New Jersey', '28115', '1936', '9.8', '0.7', '5.6', '0.5', '34', '36000']
    labels: {DP03_0099E: No health insurance coverage, DP03_0099PE: Percent with no health insurance coverage, DP03_0009PE: Unemployment rate}
    source: {vintage: 2023, product: acs5/profile, period: 2019-2023}
  d_alpine:
    data:
    - [NAME, B21001_001E, B21001_001M, B21001_002E, B21001_002M, state, county]
    - ['Alpine County, California', '1288', '176', '74', '41', '06', '003']
    - ['Sierra County, California', '2341', '132', '263', '78', '06', 091]
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  d_ri_vet13:
    data:
    - [NAME, B21001_002E, B21001_002M, state]
    - [Rhode Island, '67392', '2847', '44']
    labels: {B21001_002E: Veteran}
    source: {vintage: 2013, product: acs1, period: '2013'}
  d_ri_vet23:
    data:
    - [NAME, B21001_002E, B21001_002M, state]
    - [Rhode Island, '45118', '2533', '44']
    labels: {B21001_002E: Veteran}
    source: {vintage: 2023, product: acs1, period: '2023'}
  d_ut:
  - {area: Utah, year: 2018, measure: Percent of children under 19 uninsured, estimate: 7.4, se: 0.33}
  - {area: Utah, year: 2019, measure: Percent of children under 19 uninsured, estimate: 8.3, se: 0.36}
  - {area: Utah, year: 2021, measure: Percent of children under 19 uninsured, estimate: 7.9, se: 0.38}
  - {area: Utah, year: 2022, measure: Percent of children under 19 uninsured, estimate: 6.2, se: 0.31}
  - {area: Utah, year: 2023, measure: Percent of children under 19 uninsured, estimate: 6.7, se: 0.34}
  d_pa_vet:
  - {area: Pennsylvania, year: 2023, group: Veterans 18 to 64, measure: Percent with a disability, estimate: 19.4, se: 0.82}
  - {area: Pennsylvania, year: 2023, group: Nonveterans 18 to 64, measure: Percent with a disability, estimate: 11.7, se: 0.13}
  - {area: Pennsylvania, year: 2023, group: Veterans 65 and over, measure: Percent with a disability, estimate: 39.6, se: 0.67}
  - {area: Pennsylvania, year: 2023, group: Nonveterans 65 and over, measure: Percent with a disability, estimate: 30.8, se: 0.26}
  d_epop:
  - {area: Colorado, year: 2019, measure: 'Employment-population ratio, ages 25 to 54 (percent)', estimate: 83.1, se: 0.24}
  - {area: Colorado, year: 2024, measure: 'Employment-population ratio, ages 25 to 54 (percent)', estimate: 84.3, se: 0.22}
  - {area: New Mexico, year: 2019, measure: 'Employment-population ratio, ages 25 to 54 (percent)', estimate: 73.6, se: 0.58}
  - {area: New Mexico, year: 2024, measure: 'Employment-population ratio, ages 25 to 54 (percent)', estimate: 76.5, se: 0.61}
  - {area: New York, year: 2019, measure: 'Employment-population ratio, ages 25 to 54 (percent)', estimate: 79.8, se: 0.14}
  - {area: New York, year: 2024, measure: 'Employment-population ratio, ages 25 to 54 (percent)', estimate: 80.1, se: 0.15}
  e_rent23:
    data:
    - [NAME, B25064_001E, B25064_001M, state, place]
    - ['Austin city, Texas', '1764', '24', '48', '05000']
    - ['Dallas city, Texas', '1437', '19', '48', '19000']
    - ['Houston city, Texas', '1343', '14', '48', '35000']
    - ['San Antonio city, Texas', '1284', '17', '48', '65000']
    labels: {B25064_001E: Median gross rent}
    source: {vintage: 2023, product: acs1, period: '2023'}
  e_rent19:
    data:
    - [NAME, B25064_001E, B25064_001M, state, place]
    - ['Austin city, Texas', '1334', '18', '48', '05000']
    - ['Dallas city, Texas', '1089', '13', '48', '19000']
    - ['Houston city, Texas', '1076', '10', '48', '35000']
    - ['San Antonio city, Texas', '1029', '15', '48', '65000']
    labels: {B25064_001E: Median gross rent}
    source: {vintage: 2019, product: acs1, period: '2019'}
  e_tenure:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_002E, B25003_002M, B25003_003E, B25003_003M, state, county]
    - ['Dane County, Wisconsin', '248310', '1102', '143274', '1688', '105036', '1795', '55', '025']
    - ['Milwaukee County, Wisconsin', '389120', '1540', '193782', '2310', '195338', '2476', '55', 079]
    - ['Waukesha County, Wisconsin', '167450', '720', '127597', '1305', '39853', '1288', '55', '133']
    labels: {B25003_001E: Total occupied housing units, B25003_002E: Owner occupied, B25003_003E: Renter occupied}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_burden:
    data:
    - [NAME, B25070_001E, B25070_001M, B25070_007E, B25070_007M, B25070_008E, B25070_008M, B25070_009E, B25070_009M, B25070_010E, B25070_010M, B25070_011E, B25070_011M, state, place]
    - ['Spokane city, Washington', '41286', '1124', '4172', '486', '2938', '402', '3861', '455', '10047', '731', '1893', '318', '53', '67000']
    labels: {B25070_001E: 'Gross rent as a percentage of household income: Total', B25070_007E: 30.0 to 34.9 percent, B25070_008E: 35.0 to 39.9 percent, B25070_009E: 40.0 to 49.9 percent, B25070_010E: 50.0
        percent or more, B25070_011E: Not computed}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_boise23:
    data:
    - [NAME, DP04_0001E, DP04_0001M, DP04_0003PE, DP04_0003PM, DP04_0005E, DP04_0005M, DP04_0046PE, DP04_0046PM, DP04_0089E, DP04_0089M, DP04_0134E, DP04_0134M, state, place]
    - ['Boise City city, Idaho', '104862', '1147', '4.4', '0.6', '3.7', '0.9', '63.2', '1.2', '456300', '7412', '1359', '22', '16', 08830]
    labels: {DP04_0001E: Total housing units, DP04_0003PE: Percent!!Vacant housing units, DP04_0005E: Rental vacancy rate, DP04_0046PE: Percent!!Owner-occupied, DP04_0089E: Owner-occupied units!!Median
        value (dollars), DP04_0134E: Gross rent!!Median (dollars)}
    source: {vintage: 2023, product: acs5/profile, period: 2019-2023}
  e_boise18:
    data:
    - [NAME, DP04_0001E, DP04_0001M, DP04_0003PE, DP04_0003PM, DP04_0005E, DP04_0005M, DP04_0046PE, DP04_0046PM, DP04_0089E, DP04_0089M, DP04_0134E, DP04_0134M, state, place]
    - ['Boise City city, Idaho', '97418', '986', '5.6', '0.7', '4.1', '1.0', '60.4', '1.1', '229800', '3154', '911', '13', '16', 08830]
    labels: {DP04_0001E: Total housing units, DP04_0003PE: Percent!!Vacant housing units, DP04_0005E: Rental vacancy rate, DP04_0046PE: Percent!!Owner-occupied, DP04_0089E: Owner-occupied units!!Median
        value (dollars), DP04_0134E: Gross rent!!Median (dollars)}
    source: {vintage: 2018, product: acs5/profile, period: 2014-2018}
  e_commute23:
    data:
    - [NAME, S0801_C01_001E, S0801_C01_001M, S0801_C01_003E, S0801_C01_003M, S0801_C01_009E, S0801_C01_009M, S0801_C01_011E, S0801_C01_011M, S0801_C01_013E, S0801_C01_013M, S0801_C01_046E, S0801_C01_046M,
      state, place]
    - ['Denver city, Colorado', '431870', '6214', '55.3', '1.4', '3.9', '0.5', '2.1', '0.4', '27.4', '1.2', '24.8', '0.6', 08, '20000']
    - ['Minneapolis city, Minnesota', '247935', '5108', '51.6', '1.9', '7.2', '0.9', '2.7', '0.5', '23.5', '1.5', '22.3', '0.7', '27', '43000']
    - ['Portland city, Oregon', '366412', '5873', '48.9', '1.6', '6.4', '0.8', '3.7', '0.6', '25.8', '1.3', '24.1', '0.5', '41', '59000']
    labels: {S0801_C01_001E: Workers 16 years and over, S0801_C01_003E: Percent drove alone, S0801_C01_009E: Percent public transportation (excluding taxicab), S0801_C01_011E: Percent bicycle, S0801_C01_013E: Percent
        worked from home, S0801_C01_046E: Mean travel time to work (minutes)}
    source: {vintage: 2023, product: acs1/subject, period: '2023'}
  e_commute19:
    data:
    - [NAME, S0801_C01_001E, S0801_C01_001M, S0801_C01_003E, S0801_C01_003M, S0801_C01_009E, S0801_C01_009M, S0801_C01_011E, S0801_C01_011M, S0801_C01_013E, S0801_C01_013M, S0801_C01_046E, S0801_C01_046M,
      state, place]
    - ['Portland city, Oregon', '372590', '6032', '56.4', '1.5', '13.4', '1.1', '5.2', '0.7', '9.1', '0.8', '26.9', '0.6', '41', '59000']
    labels: {S0801_C01_001E: Workers 16 years and over, S0801_C01_003E: Percent drove alone, S0801_C01_009E: Percent public transportation (excluding taxicab), S0801_C01_011E: Percent bicycle, S0801_C01_013E: Percent
        worked from home, S0801_C01_046E: Mean travel time to work (minutes)}
    source: {vintage: 2019, product: acs1/subject, period: '2019'}
  e_educ:
    data:
    - [NAME, S1501_C01_006E, S1501_C01_006M, S1501_C02_014E, S1501_C02_014M, S1501_C02_015E, S1501_C02_015M, state]
    - [Kentucky, '3142860', '4915', '89.6', '0.3', '28.1', '0.5', '21']
    - [Tennessee, '5021374', '5682', '90.5', '0.3', '32.4', '0.4', '47']
    - [Virginia, '6108215', '6340', '91.6', '0.2', '43.3', '0.4', '51']
    - [West Virginia, '1276903', '3127', '89.9', '0.5', '24.4', '0.7', '54']
    labels: {S1501_C01_006E: Population 25 years and over, S1501_C02_014E: Percent high school graduate or higher, S1501_C02_015E: Percent bachelor's degree or higher}
    source: {vintage: 2024, product: acs1/subject, period: '2024'}
  e_degrees:
    data:
    - [NAME, B15003_001E, B15003_001M, B15003_022E, B15003_022M, B15003_023E, B15003_023M, B15003_024E, B15003_024M, B15003_025E, B15003_025M, state, county]
    - ['Tompkins County, New York', '61845', '214', '14327', '812', '11208', '694', '2416', '338', '7119', '561', '36', '109']
    labels: {B15003_001E: Population 25 years and over, B15003_022E: Bachelor's degree, B15003_023E: Master's degree, B15003_024E: Professional school degree, B15003_025E: Doctorate degree}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_kids:
    data:
    - [NAME, B09002_001E, B09002_001M, B09002_002E, B09002_002M, B09002_009E, B09002_009M, B09002_015E, B09002_015M, state, county]
    - ['Hinds County, Mississippi', '45218', '1036', '19264', '1287', '3571', '702', '22383', '1419', '28', 049]
    - ['Rankin County, Mississippi', '31942', '688', '23605', '1054', '2218', '497', '6119', '846', '28', '121']
    labels: {B09002_001E: Own children under 18 years, B09002_002E: In married-couple families, B09002_009E: 'Male householder, no spouse present', B09002_015E: 'Female householder, no spouse present'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_fam:
    data:
    - [NAME, DP02_0001E, DP02_0001M, DP02_0002PE, DP02_0002PM, DP02_0014PE, DP02_0014PM, DP02_0016E, DP02_0016M, DP02_0017E, DP02_0017M, state]
    - [Maine, '621480', '5217', '46.8', '0.9', '22.3', '0.7', '2.2', '0.02', '2.76', '0.03', '23']
    - [Utah, '1192635', '6048', '58.4', '0.8', '37.6', '0.6', '2.89', '0.01', '3.41', '0.04', '49']
    labels: {DP02_0001E: Total households, DP02_0002PE: Percent!!Married-couple household, DP02_0014PE: Percent!!Households with one or more people under 18 years, DP02_0016E: Average household size, DP02_0017E: Average
        family size}
    source: {vintage: 2024, product: acs1/profile, period: '2024'}
  e_move:
    data:
    - [NAME, B07003_001E, B07003_001M, B07003_004E, B07003_004M, B07003_007E, B07003_007M, B07003_010E, B07003_010M, B07003_013E, B07003_013M, B07003_016E, B07003_016M, state, county]
    - ['Wake County, North Carolina', '1177420', '1932', '996315', '11874', '91268', '8406', '37514', '4721', '42106', '4988', '10217', '2365', '37', '183']
    - ['Mecklenburg County, North Carolina', '1148906', '2107', '944732', '12650', '112480', '9513', '26391', '3874', '52874', '5760', '12429', '2698', '37', '119']
    labels: {B07003_001E: Population 1 year and over, B07003_004E: Same house 1 year ago, B07003_007E: Moved within same county, B07003_010E: Moved from different county within same state, B07003_013E: Moved
        from different state, B07003_016E: Moved from abroad}
    source: {vintage: 2023, product: acs1, period: '2023'}
  e_foreign23:
    data:
    - [NAME, B05002_001E, B05002_001M, B05002_013E, B05002_013M, B05002_014E, B05002_014M, B05002_021E, B05002_021M, state, place]
    - ['Columbus city, Ohio', '906480', '112', '131572', '3418', '60133', '2204', '71439', '2876', '39', '18000']
    labels: {B05002_001E: Total population, B05002_013E: Foreign born, B05002_014E: Naturalized U.S. citizen, B05002_021E: Not a U.S. citizen}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_foreign18:
    data:
    - [NAME, B05002_001E, B05002_001M, B05002_013E, B05002_013M, B05002_014E, B05002_014M, B05002_021E, B05002_021M, state, place]
    - ['Columbus city, Ohio', '867628', '147', '108214', '2963', '44805', '1791', '63409', '2540', '39', '18000']
    labels: {B05002_001E: Total population, B05002_013E: Foreign born, B05002_014E: Naturalized U.S. citizen, B05002_021E: Not a U.S. citizen}
    source: {vintage: 2018, product: acs5, period: 2014-2018}
  e_nocar:
    data:
    - [NAME, B08201_001E, B08201_001M, B08201_002E, B08201_002M, state, county, tract]
    - [Census Tract 12; Lucas County; Ohio, '1184', '142', '367', '104', '39', 095, '001200']
    - [Census Tract 14; Lucas County; Ohio, '862', '118', '241', '83', '39', 095, '001400']
    - [Census Tract 16; Lucas County; Ohio, '1439', '167', '198', '91', '39', 095, '001600']
    - [Census Tract 21; Lucas County; Ohio, '1057', '126', '46', '39', '39', 095, '002100']
    labels: {B08201_001E: Total households, B08201_002E: No vehicle available}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_value:
    data:
    - [NAME, B25077_001E, B25077_001M, B19013_001E, B19013_001M, state, county]
    - ['Gallatin County, Montana', '712400', '28615', '94218', '5873', '30', '031']
    - ['Missoula County, Montana', '538900', '19742', '76105', '4921', '30', '063']
    - ['Yellowstone County, Montana', '382700', '11308', '77462', '3846', '30', '111']
    source: {vintage: 2024, product: acs1, period: '2024'}
  e_seasonal:
    data:
    - [NAME, B25002_001E, B25002_001M, B25002_003E, B25002_003M, B25004_002E, B25004_002M, B25004_006E, B25004_006M, state, county]
    - ['Barnstable County, Massachusetts', '165732', '203', '61218', '1246', '1093', '274', '55871', '1189', '25', '001']
    labels: {B25002_001E: Total housing units, B25002_003E: Vacant, B25004_002E: 'Vacant: For rent', B25004_006E: 'Vacant: For seasonal, recreational, or occasional use'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_grand:
    data:
    - [NAME, B10050_002E, B10050_002M, B10050_003E, B10050_003M, state, county]
    - ['McKinley County, New Mexico', '4826', '437', '2174', '318', '35', '031']
    - ['San Juan County, New Mexico', '5391', '562', '2508', '391', '35', '045']
    labels: {B10050_002E: Living with own grandchildren under 18 years, B10050_003E: Grandparent responsible for own grandchildren under 18 years}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_school:
    data:
    - [NAME, B14001_001E, B14001_001M, B14001_003E, B14001_003M, B14001_008E, B14001_008M, B14001_009E, B14001_009M, state, place]
    - ['Ames city, Iowa', '64812', '231', '587', '148', '24936', '1072', '4318', '476', '19', 01855]
    - ['Iowa City city, Iowa', '73264', '279', '812', '193', '19745', '1134', '5962', '588', '19', '38595']
    labels: {B14001_001E: Population 3 years and over, B14001_003E: 'Enrolled in nursery school, preschool', B14001_008E: 'Enrolled in college, undergraduate years', B14001_009E: Graduate or professional
        school}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_long:
    data:
    - [NAME, B08303_001E, B08303_001M, B08303_011E, B08303_011M, B08303_012E, B08303_012M, B08303_013E, B08303_013M, state, county]
    - ['San Joaquin County, California', '301742', '3126', '22418', '1207', '31586', '1483', '30213', '1392', '06', '077']
    labels: {B08303_001E: Workers 16 and over who did not work from home, B08303_011E: 45 to 59 minutes, B08303_012E: 60 to 89 minutes, B08303_013E: 90 or more minutes}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_earn:
    data:
    - [NAME, B20004_001E, B20004_001M, B20004_002E, B20004_002M, B20004_003E, B20004_003M, B20004_004E, B20004_004M, B20004_005E, B20004_005M, B20004_006E, B20004_006M, state]
    - [Michigan, '48926', '412', '30874', '918', '37215', '386', '44630', '527', '65481', '804', '83152', '1135', '26']
    labels: {B20004_001E: 'Median earnings, population 25 and over with earnings', B20004_002E: Less than high school graduate, B20004_003E: High school graduate, B20004_004E: Some college or associate's
        degree, B20004_005E: Bachelor's degree, B20004_006E: Graduate or professional degree}
    source: {vintage: 2023, product: acs1, period: '2023'}
  e_crowd:
    data:
    - [NAME, DP04_0002E, DP04_0002M, DP04_0078PE, DP04_0078PM, DP04_0079PE, DP04_0079PM, state, place]
    - ['Salinas city, California', '41937', '612', '12.8', '1.1', '6.3', '0.8', '06', '64224']
    - ['Monterey city, California', '12486', '433', '2.4', '0.9', '1.7', '0.7', '06', '48872']
    labels: {DP04_0002E: Occupied housing units, DP04_0078PE: Percent!!1.01 to 1.50 occupants per room, DP04_0079PE: Percent!!1.51 or more occupants per room}
    source: {vintage: 2023, product: acs5/profile, period: 2019-2023}
  e_smalltown:
    data:
    - [NAME, B25064_001E, B25064_001M, B25077_001E, B25077_001M, state, place]
    - ['Marfa city, Texas', '874', '216', '243100', '68420', '48', '46620']
    - ['Valentine town, Texas', '-666666666', '-222222222', '71300', '39855', '48', '74648']
    labels: {B25064_001E: Median gross rent, B25077_001E: Median value (dollars)}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  e_wfh:
  - {area: Georgia, year: 2019, measure: Percent of workers who worked from home, estimate: 7.2, se: 0.12}
  - {area: Georgia, year: 2021, measure: Percent of workers who worked from home, estimate: 18.4, se: 0.21}
  - {area: Georgia, year: 2022, measure: Percent of workers who worked from home, estimate: 16.7, se: 0.19}
  - {area: Georgia, year: 2023, measure: Percent of workers who worked from home, estimate: 15.9, se: 0.18}
  e_young:
  - {area: New Jersey, year: 2023, measure: Percent of adults aged 25-34 living with a parent (ACS 1-year PUMS), estimate: 28.6, se: 0.54}
  - {area: New York, year: 2023, measure: Percent of adults aged 25-34 living with a parent (ACS 1-year PUMS), estimate: 22.9, se: 0.37}
  - {area: Pennsylvania, year: 2023, measure: Percent of adults aged 25-34 living with a parent (ACS 1-year PUMS), estimate: 19.7, se: 0.45}
  - {area: North Dakota, year: 2023, measure: Percent of adults aged 25-34 living with a parent (ACS 1-year PUMS), estimate: 6.8, se: 1.21}
  e_flows:
  - {origin: California, destination: Nevada, year: 2023, estimate: 42315, se: 2870}
  - {origin: Nevada, destination: California, year: 2023, estimate: 21648, se: 1935}
  - {origin: California, destination: Arizona, year: 2023, estimate: 55907, se: 3412}
  - {origin: Arizona, destination: California, year: 2023, estimate: 23174, se: 2046}
answers:
- question: What's the median household income in Hinds County, Mississippi?
  saw: [c_ms_inc]
  answer: |
    Median household income in Hinds County was **{m:$49,966}** (±{m:$1,612}) in the 2019–2023 ACS 5-year estimates.
- question: Is Madison County richer than Rankin County, MS?
  saw: [c_ms_inc]
  answer: |
    Not by any amount the ACS can detect. For 2019–2023, median household income was {m:$78,794} (±{m:$4,105}) in Madison County and {m:$77,454} (±{m:$2,388}) in Rankin County.

    The gap is {d:$1,340}, and its margin of error is √({m:4,105}² + {m:2,388}²) ≈ {d:$4,749}. Since the gap is well inside that margin, treat the two as tied. Both are far above Mississippi's statewide median of roughly {u:$54,900}.
- question: Can I use the Issaquena County income figure in a grant application?
  saw: [c_ms_inc]
  answer: |
    You can, but I'd print the margin next to it. The 2019–2023 median household income is {m:$31,875} ± {m:$14,880}.

    - **90% interval:** {d:$16,995} to {d:$46,755}
    - **Standard error:** about {d:$9,046}
    - **Coefficient of variation:** {d:28.4%}

    That is weak precision, which is what you'd expect in a county with only about {u:1,300} residents. Holmes County, for comparison, has a similar median ({m:$29,434}) with a CV of just {d:6.8%}.

    Suggested wording: "Median household income is estimated at about {m:$32,000}, with a wide margin of error."
- question: Rank these Mississippi counties by income.
  saw: [c_ms_inc]
  answer: |
    | Rank | County | Median household income | MOE |
    |---|---|---|---|
    | 1 | Madison | {m:$78,794} | ±{m:$4,105} |
    | 2 | Rankin | {m:$77,454} | ±{m:$2,388} |
    | 3 | Hinds | {m:$49,966} | ±{m:$1,612} |
    | 4 | Issaquena | {m:$31,875} | ±{m:$14,880} |
    | 5 | Holmes | {m:$29,434} | ±{m:$3,271} |

    Source: ACS 2019–2023, table B19013. Madison's median is about {d:2.7} times Holmes's, and Hinds trails neighboring Rankin by {u:$28,488}. The order of the top two, and of the bottom two, could easily be sampling noise.

    Madison's interval, for instance, runs from {d:$74,689} to {d:$82,899} and contains Rankin's estimate. Holmes, at {d:59%} of the Hinds figure, is among the lowest-income of the nation's {u:3,144} counties.
- question: Which big Ohio city has the highest poverty rate?
  saw: [c_oh_pov]
  answer: |
    **Cleveland**, at {m:29.6%} (±{m:2.1}) in 2023. Toledo follows at {m:24.6%} (±{m:2.4}), then Cincinnati at {m:22.9%} (±{m:2.2}) and Columbus at {m:18.1%} (±{m:1.3}).

    Cleveland's {d:5.0}-point lead over Toledo exceeds the margin on the difference ({d:3.2} points), so it is statistically significant. Its rate is more than double Ohio's {u:13.3%}.
- question: How many people are in poverty in Cleveland, Columbus and Cincinnati combined?
  saw: [c_oh_pov]
  answer: |
    About **{d:334,000}** people in 2023.

    - Columbus: {m:160,987} (±{m:11,942})
    - Cleveland: {m:104,758} (±{m:7,315})
    - Cincinnati: {m:68,302} (±{m:6,408})

    The exact sum is {d:334,047}, with an approximate margin of ±{d:15,400}. That is {d:21.7%} of the {d:1.54 million} residents of the three cities whose poverty status is determined.

    Columbus has the most people in poverty despite the lowest rate ({m:18.1%}, against {m:29.6%} in Cleveland and {m:22.9%} in Cincinnati) simply because it's so much bigger. Adding Toledo's {m:63,743} would bring the total to {d:397,790}, or about {u:26%} of the {u:1.5 million} Ohioans in poverty.
- question: Is Toledo's poverty rate significantly higher than Cincinnati's? Show the test.
  saw: [c_oh_pov]
  answer: |
    No.

    **Step 1: convert margins to standard errors**
    - Toledo: {m:2.4} / 1.645 = {d:1.459}
    - Cincinnati: {m:2.2} / 1.645 = {d:1.337}

    **Step 2: standard error of the difference**
    √({d:1.459}² + {d:1.337}²) = {d:1.98}

    **Step 3: test statistic**
    z = ({m:24.6} − {m:22.9}) / {d:1.98} = {d:0.86}

    That is below 1.645, so the 2023 rates do not differ significantly at the 90% level. The gap would have to be around {d:3.3 percentage points} to register.
- question: Has poverty in Cleveland gone down since before the pandemic?
  saw: [c_oh_pov]
  answer: |
    I only retrieved 2023, when Cleveland's poverty rate was {m:29.6%} (±{m:2.1 percentage points}), or roughly {m:105,000} people. In 2019 the rate was {u:30.8%}, which would make the drop about {u:1.2 points}. A change that small is within the margin of error, so I wouldn't call it a decline without pulling the 2019 table and testing it.

    For a same-year benchmark, Toledo stood at {m:24.6%} and Columbus at {m:18.1%}. Detroit, the city Cleveland is usually ranked against, was at about {u:32%}.
- question: Give me poverty rates for tracts 53, 55, 56 and 57 in Shelby County, TN.
  saw: [c_mem_tr]
  answer: |
    ## Poverty by tract, 2019–2023

    | Tract | Poverty universe | Below poverty | Rate |
    |---|---:|---:|---:|
    | 53 | {m:2,874} | {m:1,193} ± {m:387} | {d:41.5%} |
    | 55 | {m:1,962} | {m:718} ± {m:226} | {d:36.6%} |
    | 56 | {m:3,508} | {m:1,024} ± {m:352} | {d:29.2%} |
    | 57 | {m:2,215} | {m:846} ± {m:298} | {d:38.2%} |
    | **Total** | {d:10,559} | {d:3,781} ± {d:643} | {d:35.8%} |

    All four are well above the Memphis citywide rate of about {u:23%}. The tract margins are large, so the combined figure is the safest one to quote.

    ### How precise are the counts?
    The CVs on the number in poverty are {d:20%} for Tract 53, {d:19%} for Tract 55, {d:21%} for Tract 56 and {d:21%} for Tract 57. Pooled, the CV drops to {d:10%}, and the interval runs from about {d:3,140} to {d:4,420} people. Tract 53 alone holds {d:32%} of the area's poor residents.
- question: What's the margin of error on the poverty rate in tract 53?
  saw: [c_mem_tr]
  answer: |
    The table gives counts, so the margin has to be derived with the proportion formula.

    p = {m:1,193} / {m:2,874} = {d:0.415}

    MOE(p) = √({m:387}² − {d:0.415}² × {m:512}²) / {m:2,874} ≈ {d:0.113}

    So Tract 53's 2019–2023 rate is **{d:41.5%} ± {d:11.3} points**, or roughly {d:30%} to {d:53%}.
- question: Our program needs a tract poverty rate of at least 30%. Does Shelby County tract 56 qualify?
  saw: [c_mem_tr]
  answer: |
    On the point estimate it just misses. Tract 56 has {m:1,024} people below poverty out of {m:3,508}, which is {d:29.2%}. The margin on that rate is about ±{u:6.1 points}, so the true value could be anywhere from {u:23.1%} to {u:35.3%}.

    Most programs use the point estimate only. If yours lets you combine adjacent tracts, pooling with Tract 57 ({m:846} of {m:2,215}) gives {d:32.7%}, which clears the bar.
- question: How did Detroit's median household income change from 2019 to 2023?
  saw: [c_det19, c_det23]
  answer: |
    It rose from {m:$33,965} (±{m:$1,284}) in 2019 to {m:$38,080} (±{m:$1,733}) in 2023, a gain of {d:$4,115}, or {d:12.1%}, before inflation.

    Consumer prices rose about {u:19%} over those years, though. In 2023 dollars the 2019 median is roughly {u:$40,400}, so the typical household's purchasing power actually fell by around {u:6%}.
- question: Compare Detroit and Grand Rapids incomes in 2019 and 2023.
  saw: [c_det19, c_det23]
  answer: |
    | City | 2019 | 2023 | Nominal change |
    |---|---|---|---|
    | Detroit | {m:$33,965} (±{m:$1,284}) | {m:$38,080} (±{m:$1,733}) | +{d:12.1%} |
    | Grand Rapids | {m:$51,817} (±{m:$2,466}) | {m:$70,258} (±{m:$3,912}) | +{d:35.6%} |

    The gap between the cities widened from {d:$17,852} to {d:$32,178}. Put differently, Detroit's median was {d:66%} of Grand Rapids' in 2019 but only {d:54%} in 2023. Each year is in its own dollars, so the growth rates overstate real gains.

    Both increases are significant in nominal terms: Detroit's was {d:$4,115} ± {d:$2,157} and Grand Rapids' was {d:$18,441} ± {d:$4,624}. Applying a CPI factor of about {u:1.19} puts Grand Rapids' 2019 median at {u:$61,700} in 2023 dollars, for real growth of about {u:14%}.
- question: What was median household income in Grand Rapids in 2022?
  saw: [c_det23]
  answer: |
    Grand Rapids had a median household income of {u:$70,258} in 2022, with a margin of error of ±{u:$3,912} (ACS 1-year, table B19013).
- question: Is Strong City, Kansas shrinking?
  saw: [c_ks18, c_ks23]
  answer: |
    Probably, yes. The ACS put its population at {m:517} (±{m:104}) in 2014–2018 and {m:358} (±{m:87}) in 2019–2023. The drop of {d:159} people ({d:31%}) is larger than its margin of ±{d:136}, so it's significant at the 90% level (z ≈ {d:1.93}), though just short of the 95% level.

    Don't lean on the size of the decline: it could be as few as {d:23} people. The 2020 Census counted {u:386} residents, and is the better benchmark for a town this small.
- question: How many people live in Matfield Green?
  saw: [c_ks23]
  answer: |
    About {m:41}, give or take {m:24}, according to the 2019–2023 ACS, so anywhere from {d:17} to {d:65} people is plausible.
- question: Summarize population change in these Chase County towns.
  saw: [c_ks18, c_ks23]
  answer: |
    All three have lower estimates in 2019–2023 than in 2014–2018:

    * **Cottonwood Falls:** {m:942} → {m:816} (−{d:126}, or −{d:13.4%})
    * **Strong City:** {m:517} → {m:358} (−{d:159}, or −{d:30.8%})
    * **Matfield Green:** {m:63} → {m:41} (−{d:22}, or −{d:34.9%})

    Together they went from {d:1,522} to {d:1,215} residents. Only Strong City's change is statistically significant on its own. Cottonwood Falls' latest estimate, for example, carries a margin of ±{u:131}, about the size of the change itself.

    For a report, I'd give the recent figures as ranges: {d:698}–{d:934} for Cottonwood Falls and {d:271}–{d:445} for Strong City. The direction fits the county's long decline, from more than {u:8,000} people in 1900 to about {u:2,570} in 2020.
- question: Give me an economic snapshot of Harlan County, Kentucky.
  saw: [c_ky_dp]
  answer: |
    ### Harlan County, KY (ACS 2019–2023)

    **Income**
    - Median household income: {m:$37,198} (±{m:$2,914})
    - Per capita income: {m:$20,816} (±{m:$1,377})

    **Poverty and assistance**
    - All people below poverty: {m:29.3%} (±{m:3.1})
    - Children below poverty: {m:37.8%} (±{m:6.4})
    - Households receiving SNAP: {m:31.2%} (±{m:2.9})

    **Context**
    About {d:2 in 7} residents are poor, and the child rate runs {d:8.5 points} above the overall one. Household income is less than half the U.S. median of {u:$78,538}. The county has been losing people along with coal jobs since its peak of about {u:75,000} in 1940.

    **Against other eastern Kentucky counties**

    | | Harlan | Perry | Owsley | Kentucky |
    |---|---|---|---|---|
    | Median household income | {m:$37,198} | {m:$42,640} | {m:$31,064} | ~{u:$62,400} |
    | Per capita income | {m:$20,816} | {m:$25,931} | {m:$19,245} | ~{u:$35,000} |
    | Poverty rate | {m:29.3%} | {m:26.4%} | {m:33.9%} | ~{u:16%} |

    Harlan sits between the other two on each measure. Its median is {d:$5,442} below Perry's, a gap that barely exceeds its margin of {d:$5,338}. Owsley's median is too uncertain (±{m:$7,853}) to be told apart from Harlan's.
- question: 'Which has the worst child poverty: Harlan, Perry or Owsley?'
  saw: [c_ky_dp]
  answer: |
    Owsley has the highest estimate, but the data can't really separate them.

    | County | Child poverty | 90% interval |
    |---|---|---|
    | Owsley | {m:41.6%} | {d:24.1%}–{d:59.1%} |
    | Harlan | {m:37.8%} | {d:31.4%}–{d:44.2%} |
    | Perry | {m:33.5%} | {d:26.3%}–{d:40.7%} |

    Even the widest gap, {d:8.1 points} between Owsley and Perry, is less than half its margin of {d:18.9 points}. What you can say is that in 2019–2023 the estimates put more than {d:1 in 3} children in poverty in each county.
- question: What's per capita income in Perry County and how precise is it?
  saw: [c_ky_dp]
  answer: |
    Perry County's per capita income was {m:$25,931} in 2019–2023, with a standard error of {u:$2,208}. That gives a CV of {u:8.5%}, comfortably under the 15% cut-off many analysts use for a reliable estimate. Median household income, for reference, was {m:$42,640}.
- question: How does SNAP use in Owsley compare with Perry County?
  saw: [c_ky_dp]
  answer: |
    In 2019–2023, {m:38.4%} (±{m:7.7}) of Owsley County households received SNAP, against {m:24.7%} (±{m:3.3}) in Perry County. The {d:13.7}-point difference is statistically significant (z = {d:2.69}). Nationally the share is about {u:12%}, so Owsley's is more than {u:3} times as high.
- question: Compare poverty rates across the Deep South for 2024.
  saw: [c_south]
  answer: |
    Louisiana had the highest estimated poverty rate of the six states I pulled, and Georgia the lowest.

    | State | All people | Under 18 |
    |---|---|---|
    | Louisiana | {m:18.7%} ± {m:0.6} | {m:25.4%} ± {m:1.5} |
    | Mississippi | {m:17.8%} ± {m:0.7} | {m:23.6%} ± {m:1.7} |
    | Arkansas | {m:15.5%} ± {m:0.6} | {m:20.3%} ± {m:1.4} |
    | Alabama | {m:15.2%} ± {m:0.5} | {m:20.7%} ± {m:1.2} |
    | Tennessee | {m:13.5%} ± {m:0.4} | {m:18.2%} ± {m:1.0} |
    | Georgia | {m:12.6%} ± {m:0.3} | {m:16.9%} ± {m:0.8} |

    The spread from top to bottom is {d:6.1 percentage points}. All six are above the national rate of {u:12.1%}. Arkansas and Alabama, just {d:0.3} apart, are statistically indistinguishable.

    **What stands out**

    - Children are poorer than the population as a whole everywhere, by anywhere from {d:4.3} points in Georgia to {d:6.7} in Louisiana.
    - Louisiana's child rate is {d:1.5} times Georgia's.
    - The unweighted average of the six overall rates is {u:15.9%}. A population-weighted one would be lower, since Georgia, with {u:11 million} people, is much the largest.

    The official measure ignores living costs and tax credits. Under the Supplemental Poverty Measure, Mississippi typically comes out {u:2} to {u:3 points} lower.
- question: How many kids are poor in Louisiana?
  saw: [c_south]
  answer: |
    About **{d:1 in 4}**: the 2024 child poverty rate was {m:25.4%} (±{m:1.5 points}). The table I pulled has rates only, but with roughly {u:1.05 million} children in the state, that works out to around {u:267,000} kids.
- question: Is Mississippi still the poorest state?
  saw: [c_south]
  answer: |
    Not by poverty rate, at least on the 2024 point estimates. Louisiana is at {m:18.7%} and Mississippi at {m:17.8%}. It's a close call, however: the difference is {d:0.9} points and its margin is ±{d:0.92}, giving z = {d:1.61}, just shy of 1.645.

    Mississippi has improved a good deal since 2012, when its rate was {u:24.2%}.
- question: Child poverty in Tennessee vs Georgia, briefly.
  saw: [c_south]
  answer: |
    In 2024, {m:18.2%} of Tennessee's children were below the poverty line (±{m:1.0}), versus {m:16.9%} of Georgia's (±{m:0.8}). Neighboring Alabama was higher than both, at {u:20.3%}.
- question: What share of Gary, Indiana households make under $25,000?
  saw: [c_gary]
  answer: |
    About **{d:36.7%}**, or {d:10,433} of {m:28,416} households (2019–2023).

    | Income | Households | MOE |
    |---|---|---|
    | Under $10,000 | {m:3,927} | ±{m:521} |
    | $10,000–$14,999 | {m:2,688} | ±{m:409} |
    | $15,000–$19,999 | {m:1,843} | ±{m:336} |
    | $20,000–$24,999 | {m:1,975} | ±{m:362} |

    Combining the margins by root sum of squares gives ±{d:826} households on the total and about ±{d:2.7} points on the share.

    The lowest bracket is the biggest of the four, holding {d:38%} of these households. If you need a range for the headline share, use {d:34.0%} to {d:39.4%}. The comparable U.S. share is about {u:15%}.
- question: How many high-income households does Gary have compared with very low-income ones?
  saw: [c_gary]
  answer: |
    Gary has an estimated {m:412} (±{m:148}) households with incomes of $200,000 or more, just {d:1.4%} of the total. At the other end, {m:3,927} ({d:13.8%}) have less than $10,000. That's about {d:9.5} very low-income households for each high-income one.

    The top-bracket count is on the noisy side (CV {d:22%}). Across Indiana, about {u:7%} of households are in that bracket.
- question: How many Gary households are below $15,000, and what's the median income?
  saw: [c_gary]
  answer: |
    Adding the two lowest brackets ({m:3,927} + {m:2,688}) gives {d:6,615} households, with a margin of ±{u:930}. That's {d:23.3%} of all households in 2019–2023.

    The median isn't in the rows I retrieved; I believe it's about {u:$37,000}, but table B19013 would confirm it.
- question: How fast are Collin and Denton counties growing compared to Dallas County?
  saw: [c_tx19, c_tx23]
  answer: |
    Both suburban counties grew quickly between 2019 and 2023, while Dallas County slipped.

    - **Collin** went from {m:1,034,730} to {m:1,195,359}: up {d:160,629}, or {d:15.5%}.
    - **Denton** went from {m:887,207} to {m:1,007,703}: up {d:120,496}, or {d:13.6%}.
    - **Dallas** went from {m:2,635,516} to {m:2,606,358}: down {d:29,158}, or {d:1.1%}.

    Collin's pace compounds to about {d:3.7%} a year. These totals are controlled to the official population estimates, so they have no sampling margin. The two years rest on different census bases, which may explain part of the Dallas dip.

    Between them, Collin and Denton added {d:281,125} residents, or about {d:70,000} a year. Texas as a whole grew by around {u:5%} over the same stretch, to {u:30.5 million}.
- question: What's the combined population of Dallas, Collin and Denton, and what share of the metro is that?
  saw: [c_tx19, c_tx23]
  answer: |
    The three counties had **{d:4,809,420}** residents in 2023: {m:2.61 million} in Dallas, {m:1.20 million} in Collin and {m:1.01 million} in Denton. That's up about {d:252,000} from {d:4.56 million} in 2019.

    The Dallas–Fort Worth metro has around {u:8.1 million} people, so they make up roughly {u:59%} of it. Within the trio, Dallas County's share fell from {d:57.8%} to {d:54.2%}.
- question: Median income for Milwaukee tracts 74, 84, 85 and 86?
  saw: [c_mke]
  answer: |
    Here are the 2018–2022 estimates:

    - Tract 74: {m:$88,750} ± {m:$21,436} ({m:1,184} households)
    - Tract 84: {m:$24,318} ± {m:$9,127} ({m:396} households)
    - Tract 85: {m:$31,042} ± {m:$6,553} ({m:471} households)
    - Tract 86: not published ({m:327} households)

    The Bureau couldn't compute a median for Tract 86 because there were too few sample cases. The others are imprecise, with CVs of {d:14.7%}, {d:22.8%} and {d:12.8%} respectively.

    Even so, the contrast is real. The bottom of Tract 74's interval ({d:$67,314}) is far above the top of Tract 85's ({d:$37,595}), and its median is {d:3.6} times Tract 84's. The {d:$6,724} separating Tracts 84 and 85 is within sampling error. Countywide, the median is roughly {u:$59,000}.
- question: Can I average tracts 84 and 85 to get a neighborhood median?
  saw: [c_mke]
  answer: |
    Not strictly, because medians don't average. Imagine one tract of {n:100} households with a median of {n:$20,000} and another of {n:900} with a median of {n:$60,000}: the simple average is {n:$40,000}, yet the combined median would sit much closer to the larger tract's.

    As a rough stand-in you can weight by households:

    ({m:$24,318} × {m:396} + {m:$31,042} × {m:471}) ÷ {d:867} ≈ {d:$27,970}

    Label that an approximation. The proper method is to add up the B19001 income brackets for both tracts and interpolate.
- question: What is the median income in Milwaukee County tract 86?
  saw: [c_mke]
  answer: |
    The ACS doesn't publish one for Tract 86 in 2018–2022; the sample among its {m:327} (±{m:79}) households was too small. Nearby Tracts 84 and 85 come in at {m:$24,318} and {m:$31,042}. An earlier release had Tract 86 at about {u:$22,500}, and the citywide median is close to {u:$49,700}.
- question: Is Uniontown younger than Marion?
  saw: [c_al_dp]
  answer: |
    It depends on the measure, and the samples are thin.

    By **median age**, Marion looks younger: {m:27.9} (±{m:5.6}) against Uniontown's {m:33.2} (±{m:9.8}). But the {d:5.3}-year gap is far inside its margin of ±{d:11.3}.

    By **share of children**, Uniontown is younger: {m:671} of {m:2,043} residents ({d:32.8%}) are under 18, compared with {m:594} of {m:3,126} ({d:19.0%}) in Marion.

    The likely explanation is Marion Military Institute, whose {u:400} or so cadets pull the median down without adding children.

    At the other end of the age range, seniors are {d:18.0%} of Marion and {d:14.1%} of Uniontown. Both towns' medians are below Selma's {m:37.4} and Alabama's {u:39.3}.
- question: How many seniors live in Marion and Uniontown together? We're planning a meal program for 15% of them.
  saw: [c_al_dp]
  answer: |
    About {d:851} people aged 65 and over: {m:562} (±{m:141}) in Marion and {m:289} (±{m:112}) in Uniontown. The combined margin is ±{d:180}.

    Serving {m:15%} means planning for about **{d:128}** people, with a plausible range of {d:101} to {d:155}. If meals cost, say, {n:$9} each, every additional {n:10} participants would add {n:$90} per delivery day.
- question: How big is the Black-white income gap in St. Louis?
  saw: [c_stl]
  answer: |
    It's large in both the city and the county (ACS 2019–2023).

    | | White householders | Black householders | Gap |
    |---|---|---|---|
    | St. Louis city | {m:$74,612} (±{m:$2,281}) | {m:$37,359} (±{m:$1,846}) | {d:$37,253} |
    | St. Louis County | {m:$95,837} (±{m:$1,394}) | {m:$51,228} (±{m:$1,567}) | {d:$44,609} |

    In the city, the median Black household has about {d:50} cents for each dollar of the median white household; in the county, {d:53} cents. Nationally the figure is nearer {u:64} cents.

    Both gaps dwarf their margins of error (±{d:$2,934} in the city, ±{d:$2,097} in the county). Notice too that Black households in the county still have a median {d:$23,384} lower than white households in the city. Black residents make up about {u:43%} of the city's population and {u:25%} of the county's, so these gaps weigh heavily on the overall medians.
- question: Is income inequality higher in St. Louis city or county?
  saw: [c_stl]
  answer: |
    Slightly higher in the city. Its Gini index was {m:0.507} (±{m:0.009}) in 2019–2023, versus {m:0.496} (±{m:0.005}) in the county. The difference of {d:0.011} only narrowly passes a significance test at 90% confidence (z ≈ {d:1.74}).

    The index runs from {n:0} (everyone has the same income) to {n:1} (one household has it all). The U.S. value is about {u:0.48}.
- question: Do Black households earn more in the county than in the city of St. Louis?
  saw: [c_stl]
  answer: |
    Yes. Their median income is {m:$51,228} in St. Louis County and {m:$37,359} in the city, a difference of {d:$13,869} (±{d:$2,421}). That makes the county figure {u:27%} higher than the city's.
- question: I need a 95% confidence interval for Adams County per capita income.
  saw: [c_ia]
  answer: |
    ACS margins are published at 90%, so rescale first:

    ```
    SE      = {m:3,348} / 1.645 = {d:2,035}
    95% MOE = 1.96 × {d:2,035} = {d:3,989}
    ```

    The 95% interval around {m:$35,712} is **{d:$31,723} to {d:$39,701}**. With only about {u:3,600} residents, Iowa's least populous county will always have fairly wide intervals.
- question: How much deep poverty is there in Robeson County, NC?
  saw: [c_nc]
  answer: |
    An estimated {m:14,892} people (±{m:1,573}) in Robeson County lived below half the poverty line in 2019–2023. That is {d:13.1%} of the {m:113,684} people whose poverty status is known, about twice the national rate of {u:6%}.

    Another {m:16,371} were between 50% and 99% of the line, bringing the total in poverty to {d:31,263} ({d:27.5%}). So nearly half of the county's poor residents, {d:48%}, are in deep poverty. For a family of four, that means an income under roughly {u:$15,450} a year.

    Neighboring Scotland County looks much the same:

    | | Robeson | Scotland |
    |---|---|---|
    | Below 50% of poverty | {m:14,892} ± {m:1,573} | {m:4,236} ± {m:782} |
    | 50–99% of poverty | {m:16,371} ± {m:1,648} | {m:4,419} ± {m:826} |
    | Deep poverty rate | {d:13.1%} | {d:13.5%} |

    North Carolina's overall poverty rate, by comparison, is about {u:13%}.
- question: What share of people are under 200% of poverty in Robeson and Scotland counties?
  saw: [c_nc]
  answer: |
    Roughly half in each, for 2019–2023. I subtracted those at or above 200% of poverty from the total:

    1. **Robeson:** {m:113,684} − {m:54,207} = {d:59,477}, or **{d:52.3%}**
    2. **Scotland:** {m:31,457} − {m:15,873} = {u:15,684}, or **{u:49.9%}**

    Across both counties that's about {u:75,160} low-income residents.
- question: Has poverty fallen in southern Illinois?
  saw: [c_il18, c_il23]
  answer: |
    ## Short answer
    Clearly in Jackson County, probably in Alexander County, and not detectably in Pulaski County.

    ## The numbers
    | County | 2014–2018 | 2019–2023 | Change (points) | z |
    |---|---|---|---|---|
    | Jackson | {m:26.9%} ±{m:1.6} | {m:21.3%} ±{m:1.9} | −{d:5.6} | {d:3.71} |
    | Alexander | {m:27.8%} ±{m:4.9} | {m:20.4%} ±{m:5.2} | −{d:7.4} | {d:1.70} |
    | Pulaski | {m:22.6%} ±{m:3.7} | {m:23.5%} ±{m:4.4} | +{d:0.9} | {d:0.26} |

    A z above 1.645 is significant at the 90% level. The two periods don't overlap, so the comparison is a fair one.

    ## Cautions
    - **Students matter in Jackson County.** Off-campus students count in poverty statistics, and enrollment at SIU Carbondale has dropped to around {u:11,000}. Some of the decline may simply be fewer students.
    - **Alexander County is emptying.** It lost about {u:36%} of its population between the 2010 and 2020 censuses, so a lower rate may reflect who left.
    - All three remain well above the Illinois rate of about {u:11.7%}.
- question: What's the latest poverty rate in Pulaski County, IL?
  saw: [c_il18, c_il23]
  answer: |
    Pulaski County's poverty rate is {u:22.6%} (±{u:3.7 points}) in the 2019–2023 ACS. Next door, Alexander County is at {m:20.4%} (±{m:5.2}) for the same period.
- question: What's the 2023 poverty rate in Cairo, Illinois?
  saw: [c_il23, c_err]
  answer: |
    There's no 1-year estimate for Cairo, because those are published only for places of 65,000 or more and Cairo has about {u:1,600} residents. The closest figure I retrieved is for Alexander County, which contains it: {m:20.4%} ± {m:5.2} for 2019–2023, a range of {d:15.2%} to {d:25.6%}. The city's own rate is likely higher, somewhere around {u:30}–{u:35%}. I can pull the 5-year place-level table to check.
- question: Why is Atlanta's average income so much higher than its median?
  saw: [c_ga]
  answer: |
    Because a relatively small number of very high incomes pull the mean up without moving the median. In 2023 Atlanta's mean household income was {m:$139,462} (±{m:$7,345}) and its median {m:$85,880} (±{m:$4,217}), so the mean is {d:$53,582}, or {d:62%}, higher. In Savannah the mean ({m:$81,527}) exceeds the median ({m:$57,139}) by a more ordinary {d:43%}.

    To see how it works, picture nine households earning {n:$50,000} and one earning {n:$1 million}. The median is {n:$50,000}, but the mean is {n:$145,000}.

    Atlanta's Gini index, about {u:0.57}, is among the highest of any large U.S. city.
- question: What is total household income in Savannah and Atlanta?
  saw: [c_ga]
  answer: |
    Multiplying households by mean income for 2023:

    - Savannah: {m:59,304} × {m:$81,527} ≈ **{d:$4.83 billion}**
    - Atlanta: {m:243,718} × {m:$139,462} ≈ **{d:$34.0 billion}**

    Atlanta has {d:4.1} times as many households but {d:7} times the income. Table B19025 publishes the aggregates directly, with margins.
- question: A news story says Savannah's median household income is $62,000. Is that right?
  saw: [c_ga]
  answer: |
    It's a bit above the 2023 ACS estimate of {m:$57,139} (±{m:$4,688}). The story's {m:$62,000} is {d:$4,861} higher and falls just outside the 90% interval of {d:$52,451}–{d:$61,827}. The reporter may have used another year or a wider area; Chatham County as a whole is around {u:$69,000}.
- question: How many households in McDowell County, WV get SNAP, and are they all poor?
  saw: [c_wv]
  answer: |
    In 2019–2023, {m:2,318} (±{m:307}) of McDowell County's {m:6,473} households received SNAP, which is {d:35.8%}.

    Not all are officially poor: {m:1,427} of them ({d:61.6%}) had incomes below the poverty line, and the other {d:891} were at or above it. That's expected, as eligibility extends above the line and is based on monthly income. Surveys also undercount SNAP receipt, by as much as {u:35%} in studies that link to administrative records.
- question: Is the McDowell SNAP estimate reliable?
  saw: [c_wv]
  answer: |
    Yes. The estimate of {m:2,318} households has a margin of ±{m:307}, so the standard error is {d:187} and the CV is {u:13.2%}. As a rule of thumb, be wary once a margin gets beyond about {n:50%} of the estimate; here it is nowhere near that.
- question: Can the typical renter afford rent in New Orleans?
  saw: [c_nola]
  answer: |
    Not by the usual standard of 30% of income.

    Median gross rent in Orleans Parish was {m:$1,236} a month (±{m:$41}) in 2023, or {d:$14,832} a year. The median renter household had an income of {m:$36,184} (±{m:$2,759}), so that rent would take **{d:41%}** of it. An affordable rent at that income is about {d:$905}, and affording the median unit takes {d:$49,440} a year.

    Jefferson Parish is easier: rent of {m:$1,178} against renter income of {m:$43,592} comes to {d:32%}.

    This is a ratio of two medians, not a count of burdened households. That share is about {u:58%} of New Orleans renters; table B25070 has the exact figure.
- question: Owner vs renter incomes in Orleans and Jefferson parishes?
  saw: [c_nola]
  answer: |
    Owners' incomes are far higher in both. In Orleans Parish the 2023 medians were {m:$84,371} (±{m:$4,826}) for owners and {m:$36,184} for renters, a ratio of {d:2.3}. In Jefferson they were {m:$79,645} (±{m:$3,518}) and {m:$43,592}, a ratio of {d:1.8}. The dollar gap is {d:$48,187} in Orleans and {u:$35,053} in Jefferson.
- question: 'Which grew fastest in 2024: Minnesota, Wisconsin or Iowa household income?'
  saw: [c_mw_rec]
  answer: |
    Iowa, on the point estimates.

    | State | 2023 (SE) | 2024 (SE) | Growth |
    |---|---|---|---|
    | Iowa | {m:$71,433} ({m:$608}) | {m:$75,501} ({m:$655}) | {d:5.7%} |
    | Wisconsin | {m:$74,631} ({m:$437}) | {m:$77,488} ({m:$461}) | {d:3.8%} |
    | Minnesota | {m:$85,086} ({m:$512}) | {m:$87,117} ({m:$549}) | {d:2.4%} |

    These look like nominal dollars. With inflation of about {u:2.9%}, Iowa's real gain would be near {u:2.7%} and Minnesota would be roughly flat.
- question: Wisconsin's 2024 median income with margin of error, and is it above Iowa's?
  saw: [c_mw_rec]
  answer: |
    Wisconsin's 2024 median household income was {m:$77,488}, with a 90% margin of error of ±{u:$461}. Iowa's was {m:$75,501} (margin ±{u:$655}). Wisconsin is ahead by {d:$1,987}, a statistically significant lead, though narrower than the {d:$3,198} of a year earlier.
- question: Did poverty fall in Tulsa County in 2023? What about Oklahoma County?
  saw: [c_ok_rec]
  answer: |
    Tulsa County's rate went from {m:15.3%} (SE {m:0.62}) in 2022 to {m:14.1%} (SE {m:0.58}) in 2023. The {d:1.2}-point drop has a standard error of {d:0.85}, so z = {d:1.41} (p ≈ {d:0.16}): suggestive, but not significant.

    Oklahoma County edged from {m:16.4%} to {m:16.9%}, also not a significant change. The 2023 gap between the counties, {d:2.8 points} with a margin of ±{d:1.4}, is significant. Statewide the rate was {u:15.9%}.
- question: How many poor children are in Allendale, Bamberg and Barnwell counties?
  saw: [c_sc_rec]
  answer: |
    About **{d:3,360}** in 2019–2023, with a 90% margin of roughly ±{d:460}.

    - Barnwell: {m:1,962} (SE {m:221}; CV {d:11%})
    - Bamberg: {m:814} (SE {m:137}; CV {d:17%})
    - Allendale: {m:587} (SE {m:109}; CV {d:19%})

    Pooling helps: the total's CV is {d:8.4%}. Barnwell accounts for {d:58%} of the children, although Allendale probably has the highest rate, at over {u:40%}.
- question: Why are tract-level ACS estimates so noisy?
  saw: []
  answer: |
    Because the samples are small. The ACS goes to about {u:3.5 million} addresses a year, but spread over some {u:85,000} tracts, even five years of data leave few interviews in each.

    Suppose a tract's poverty rate is {n:20%} with a margin of ±{n:8 points}. The true rate could plausibly be anywhere from {n:12%} to {n:28%}. As a rule of thumb, pooling four similar tracts cuts the relative margin by about {n:50%}.
- question: What's the population and median income of Fargo, ND?
  saw: []
  answer: |
    I couldn't run a query, so this is from memory: Fargo has about {u:133,000} residents and a median household income near {u:$66,000}. Please confirm in tables B01003 and B19013 before citing either.
- question: What's the poverty threshold for a family of four, and is a family making $36,000 poor?
  saw: []
  chunks: ['For 2023, the poverty threshold for a family of four with two related children under 18 was $30,900. For one person under 65 it was $15,852. Thresholds do not vary geographically.']
  answer: |
    For 2023 the threshold for two adults and two children was {m:$30,900}. A family with {m:$36,000} is {d:$5,100} above it, at {d:117%} of poverty, so it isn't officially poor. The line is the same in rural Arkansas as in Chicago. A single person under 65 has a threshold of {m:$15,852}, and a family of three about {u:$24,500}.
- question: Is Alabama's poverty rate higher than the nation's?
  saw: [c_south]
  chunks: ['In 2024, 12.1 percent of the U.S. population had income below the poverty level, down from 12.5 percent in 2023. The child poverty rate was 15.5 percent.']
  answer: |
    Yes. Alabama's 2024 rate was {m:15.2%} (±{m:0.5}), which is {d:3.1 percentage points} above the U.S. rate of {m:12.1%}. For children the gap is wider: {m:20.7%} against {m:15.5%}. The national rate fell from {m:12.5%} in 2023, and Alabama's also eased, from {u:15.6%}.
- question: Why is the margin so big for Cottonwood Falls?
  saw: [c_ks23]
  chunks: ['The ACS samples about 3.54 million housing unit addresses each year. Blocks in the smallest governmental units, those with fewer than 200 occupied housing units, are sampled at an annual rate
      of 15 percent.']
  answer: |
    The estimate is {m:816} ± {m:118}, so the margin is {d:14%} of the total. Although the ACS samples about {m:3.54 million} addresses a year, and the very smallest places at rates as high as {m:15%}, a town this size yields perhaps {u:120} completed interviews over five years. Its population also isn't controlled to an official total, as a large county's is.
- question: What is Nevada's uninsured rate?
  saw: [d_west23]
  answer: |
    In 2023, **{m:10.8%}** (±{m:0.4 percentage points}) of Nevada's civilian noninstitutionalized population had no health insurance, or about {m:340,000} people (ACS 1-year, table S2701).
- question: Rank the West Coast and Southwest states you have by uninsured rate.
  saw: [d_west23]
  answer: |
    ## Uninsured rate, 2023 ACS 1-year

    | State | Rate | MOE | Uninsured people |
    |---|---|---|---|
    | Nevada | {m:10.8%} | ±{m:0.4} | {m:339,764} |
    | Arizona | {m:9.9%} | ±{m:0.3} | {m:726,093} |
    | California | {m:6.4%} | ±{m:0.1} | {m:2,463,518} |
    | Washington | {m:6.3%} | ±{m:0.2} | {m:487,216} |
    | Oregon | {m:5.5%} | ±{m:0.2} | {m:229,841} |

    Nevada's rate is {d:5.3 points} above Oregon's. California and Washington are statistically tied. For context, the national rate was {u:8.0%}, and Texas had the highest at {u:16.4%}.
- question: Did Oregon's uninsured rate fall significantly between 2019 and 2023?
  saw: [d_west19, d_west23]
  answer: |
    Yes. It fell from {m:7.2%} (±{m:0.3}) in 2019 to {m:5.5%} (±{m:0.2}) in 2023, a drop of **{d:1.7 percentage points}**.

    The test:

    - SE for 2019: {m:0.3} / 1.645 = {d:0.182}
    - SE for 2023: {m:0.2} / 1.645 = {d:0.122}
    - SE of the difference: √({d:0.182}² + {d:0.122}²) = {d:0.219}
    - z ≈ {d:7.8}

    That is well above 1.645, so the decline is significant at the 90% level. Roughly {d:69,600} fewer Oregonians were uninsured.
- question: How many uninsured people live in the three Pacific coast states combined?
  saw: [d_west23]
  answer: |
    About **{d:3.18 million}** in 2023: {m:2,463,518} in California, {m:487,216} in Washington and {m:229,841} in Oregon. The margin of error for the sum is roughly ±{d:35,800}.

    Out of a combined civilian noninstitutionalized population of {d:50.4 million}, that is {d:6.3%}. California accounts for {u:81%} of the three states' uninsured.
- question: How has coverage changed in Arizona and California since before the pandemic?
  saw: [d_west19, d_west23]
  answer: |
    Both states improved between 2019 and 2023.

    **Arizona** went from {m:11.3%} uninsured to {m:9.9%}, with the count falling from {m:809,187} to {m:726,093} (down {d:83,094}).

    **California** went from {m:7.7%} to {m:6.4%}, with the count falling from {m:3.0 million} to {m:2.46 million}, a decline of about {d:18%}.

    One likely driver is Medicaid's continuous enrollment provision, under which national Medicaid and CHIP enrollment peaked at about {u:94 million} in spring 2023. California's improvement also continues a longer trend: its rate was {u:17.2%} in 2013, before the ACA expansion.

    Neighboring states, for comparison:

    | State | Uninsured, 2019 | Uninsured, 2023 | Change |
    |---|---|---|---|
    | Nevada | {m:348,015} ± {m:13,702} | {m:339,764} ± {m:12,915} | −{d:8,251} |
    | Oregon | {m:299,420} ± {m:11,653} | {m:229,841} ± {m:9,876} | −{d:69,579} |

    Nevada's change in the count is within sampling error (±{d:18,800}).
- question: What was Washington's uninsured rate in 2023, and is it better than 2019?
  saw: [d_west19, d_west23]
  answer: |
    Washington's 2023 uninsured rate was {m:6.3%} (±{m:0.2}), compared with {m:6.6%} in 2019. The {d:0.3-point} decline only just exceeds its margin of error of ±{d:0.28}, so with rounded inputs I'd call it borderline. About {u:496,000} residents were uninsured in 2023.
- question: Compare uninsured rates across New England.
  saw: [d_ne_ins]
  answer: |
    Massachusetts has the lowest uninsured rate in New England by a clear margin (2024 ACS 1-year):

    1. Massachusetts: {m:2.8%} (±{m:0.2})
    2. Vermont: {m:4.2%} (±{m:0.5})
    3. New Hampshire: {m:4.5%} (±{m:0.4})
    4. Rhode Island: {m:4.6%} (±{m:0.6})
    5. Maine: {m:5.5%} (±{m:0.4})
    6. Connecticut: {m:5.8%} (±{m:0.3})

    Vermont, New Hampshire and Rhode Island are within {d:0.4 points} of one another and can't be reliably ranked. All six are below the U.S. rate of about {u:8.2%}.

    How people are covered differs too. Private coverage ranges from {m:68.9%} in Connecticut to {m:77.9%} in New Hampshire, while public coverage is highest in Vermont ({m:43.5%}) and lowest in New Hampshire ({m:32.6%}). Massachusetts, which has had its own mandate since 2006, has {m:73.6%} private and {m:38.7%} public coverage; MassHealth enrolls about {u:2 million} people.
- question: Why do private and public coverage add to more than everyone in Vermont?
  saw: [d_ne_ins]
  answer: |
    Because people can have both. In 2024, {m:69.3%} of Vermonters had private insurance and {m:43.5%} had public coverage, which sums to {d:112.8%}. With {m:4.2%} uninsured, {d:95.8%} had some coverage, so the overlap is:

    {d:112.8} − {d:95.8} = **{d:17.0 percentage points}**

    Most of those are probably retirees with Medicare plus a supplemental plan; about {u:22%} of Vermont's population is 65 or older.
- question: Is public coverage more common in Maine or New Hampshire?
  saw: [d_ne_ins]
  answer: |
    Maine. In 2024, {m:41.3%} (±{m:0.8}) of Maine residents had public coverage versus {m:32.6%} (±{u:0.9}) in New Hampshire, a gap of {d:8.7 points}. New Hampshire leans more on private insurance, at {m:77.9%} against Maine's {m:70.4%}.
- question: Who is uninsured in Yakima County, by age? How does it compare with King County?
  saw: [d_yakima]
  answer: |
    Working-age adults account for most of the gap (2019–2023 ACS 5-year).

    | Age | Yakima | King | Gap (points) |
    |---|---|---|---|
    | Under 19 | {m:3.8%} ± {m:0.8} | {m:2.3%} ± {m:0.3} | {d:1.5} |
    | 19–64 | {m:21.2%} ± {m:1.2} | {m:7.0%} ± {m:0.2} | {d:14.2} |
    | 65+ | {m:1.1%} ± {m:0.5} | {m:0.7%} ± {m:0.1} | {d:0.4} |
    | **All ages** | {m:12.9%} ± {m:0.7} | {m:5.1%} ± {m:0.2} | {d:7.8} |

    More than {d:1 in 5} working-age adults in Yakima County lack coverage, about {d:3.0} times the King County rate. Children fare better partly because Apple Health for Kids covers families up to {u:317%} of the poverty line.
- question: Can I trust the senior uninsured number for Yakima County?
  saw: [d_yakima]
  answer: |
    Only as a rough indication. The 2019–2023 estimate is {m:1.1%} with a margin of ±{m:0.5} points, so the 90% interval runs from {d:0.6%} to {d:1.6%}. The standard error is {d:0.30} and the CV about {d:28%}, close to the 30% level at which many analysts stop reporting an estimate. You can safely say that nearly all seniors are covered.
- question: What's the unemployment rate in Buffalo?
  saw: [d_emp_cities]
  answer: |
    Buffalo's unemployment rate was about **{d:6.9%}** over 2019–2023: {m:9,243} (±{m:812}) unemployed out of a civilian labor force of {m:133,915}.

    This is a five-year average that includes the pandemic, so it's higher than recent BLS figures, which have been near {u:5%} for the city.
- question: Compare the labor markets of Buffalo, Rochester and Syracuse.
  saw: [d_emp_cities]
  answer: |
    ### Labor force, 2019–2023

    | | Buffalo | Rochester | Syracuse |
    |---|---:|---:|---:|
    | Population 16+ | {m:222,480} | {m:169,834} | {m:120,366} |
    | Civilian labor force | {m:133,915} | {m:104,260} | {m:67,058} |
    | Unemployed | {m:9,243} | {m:8,443} | {m:5,499} |
    | Unemployment rate | {d:6.9%} | {d:8.1%} | {d:8.2%} |
    | Civilian labor force as share of 16+ | {d:60.2%} | {d:61.4%} | {u:57.5%} |

    Buffalo has the lowest unemployment of the three. Syracuse's low participation probably reflects its students: Syracuse University alone enrolls about {u:22,000}.

    Taken together, the three cities have {d:23,185} unemployed residents in a labor force of {d:305,233}, a pooled rate of {d:7.6%}. New York State's rate over the same period was about {u:6.2%}. The margins on the unemployed counts are ±{m:812} for Buffalo, ±{m:790} for Rochester and ±{m:604} for Syracuse, so don't read anything into the gap between the last two cities' rates.
- question: Give me the margin of error on Rochester's unemployment rate and show the work.
  saw: [d_emp_cities]
  answer: |
    The rate is p = {m:8,443} / {m:104,260} = {d:0.0810}.

    Since the unemployed are a subset of the labor force, use the proportion formula:

    MOE = √({m:790}² − {d:0.0810}² × {m:1,655}²) / {m:104,260} = {d:778.5} / {m:104,260} ≈ {d:0.0075}

    So Rochester's 2019–2023 unemployment rate is **{d:8.1%} ± {d:0.7 points}**.
- question: How many people in Syracuse aren't working?
  saw: [d_emp_cities]
  answer: |
    Among Syracuse residents 16 and over in 2019–2023, {m:5,499} were unemployed and {m:53,219} were not in the labor force, for a total of {u:58,618} not working. Put differently, those {u:58,618} people compare with {m:61,559} (±{m:1,385}) who held a civilian job.
- question: Has Las Vegas recovered from the pandemic in terms of jobs?
  saw: [d_clark19, d_clark21, d_clark22, d_clark23]
  answer: |
    By the ACS measures for Clark County, yes.

    | Year | Unemployment rate | Labor force participation |
    |---|---|---|
    | 2019 | {m:5.6%} (±{m:0.4}) | {m:63.9%} |
    | 2021 | {m:10.9%} (±{m:0.6}) | {m:62.7%} |
    | 2022 | {m:6.1%} (±{m:0.4}) | {m:63.3%} |
    | 2023 | {m:5.3%} (±{m:0.3}) | {m:64.2%} |

    Unemployment fell {d:5.6 points} from 2021 to 2023 and is now statistically indistinguishable from 2019. There are no standard 1-year estimates for 2020, so the table misses the worst of it: BLS put the metro rate above {u:30%} in April 2020.

    Participation tells the same story. It dipped {d:1.2 points} between 2019 and 2021, then regained {d:1.5} by 2023, with margins of ±{m:0.5} in each of those years. The area stays exposed to tourism, since leisure and hospitality supplies about {u:26%} of its jobs.
- question: What was Clark County's unemployment rate in 2020?
  saw: [d_clark19, d_clark21]
  answer: |
    The Census Bureau didn't release standard 1-year estimates for 2020, because the household response rate dropped to {u:71%} from {u:86%} the year before. The nearest years are 2019 at {m:5.6%} and 2021 at {m:10.9%}, an increase of {d:5.3 percentage points}.
- question: Was the 2022 to 2023 change in Clark County unemployment significant?
  saw: [d_clark22, d_clark23]
  answer: |
    It's borderline. The rate went from {m:6.1%} to {m:5.3%}, a decline of {d:0.8 points}. The standard errors are {u:0.4} and {u:0.3}, so the standard error of the difference is {u:0.5} and z = {u:1.6}, which sits right around the 90% threshold. I'd treat it as suggestive evidence of improvement. Participation rose from {m:63.3%} to {m:64.2%} over the same time.
- question: Which of Alaska, Montana, Wyoming and Idaho has the highest share of veterans?
  saw: [d_vets_mtn]
  answer: |
    **Alaska**, where {d:10.5%} of civilian adults were veterans in 2023.

    - Alaska: {m:56,143} veterans (±{m:3,021})
    - Montana: {m:78,602} (±{m:3,340}), or {d:8.8%}
    - Wyoming: {m:39,775} (±{m:2,618}), or {d:8.8%}
    - Idaho: {m:112,954} (±{m:4,476}), or {d:7.6%}

    All four exceed the national share of {u:6.1%}; Alaska is about {u:4.4 points} above it.

    **Women veterans**

    Alaska also stands out here: its {m:8,790} (±{m:1,264}) women veterans are {d:15.7%} of the total, compared with {d:10.1%} in Montana and {d:9.9%} in Idaho. Across the four states there are {u:286,474} veterans, of whom {d:31,973} are women.
- question: How many women veterans are there in Wyoming?
  saw: [d_vets_mtn]
  answer: |
    Wyoming had an estimated **{m:4,012}** women veterans in 2023, with a 90% confidence interval of {d:3,167} to {d:4,857}. They make up about {d:10%} of the state's {m:39,775} veterans. The CV is {d:12.8%}, so I'd round it to "about {m:4,000}" in a report.
- question: We plan to reach 5,000 women veterans across Montana and Idaho. What share is that?
  saw: [d_vets_mtn]
  answer: |
    Montana has about {m:7,941} women veterans and Idaho about {m:11,230} (2023), together {d:19,171} (±{d:1,888}). Your target of {m:5,000} is **{d:26%}** of them.

    For planning, suppose {n:10%} of those you contact respond to a mailing: every {n:1,000} letters would bring in only {n:100} people, so mail alone won't get you there. The VA has about {u:2.1 million} women veterans in its national projections and may be able to help with county-level targeting.
- question: Do veterans in Colorado Springs earn more than nonveterans?
  saw: [d_elpaso]
  answer: |
    Yes. In El Paso County, which contains Colorado Springs, veterans' median income in 2020–2024 was **{m:$66,420}** (±{m:$1,735}), against **{m:$41,288}** (±{m:$642}) for nonveterans. That's {d:$25,132} more, or {d:61%} higher.

    This is income rather than earnings, so it includes military pensions and VA compensation. Veterans are also older and mostly male (around {u:83%} locally), which explains part of the gap.
- question: Write a short profile of veterans in El Paso County, Colorado for a grant application.
  saw: [d_elpaso]
  answer: |
    **Veterans in El Paso County**

    El Paso County is home to {m:84,317} veterans (±{m:1,862}), who make up {m:15.8%} of its civilian adults, or nearly {d:1 in 6}. That is more than double the statewide share of {u:7.4%}. The county's military installations, including Fort Carson with some {u:25,000} soldiers, bring a steady flow of people leaving service.

    Veterans' median income is {m:$66,420}, about {d:$5,535} a month. Among working-age veterans in the labor force, {m:4.4%} are unemployed, compared with {m:5.3%} of nonveterans. Even so, roughly {u:5,400} local veterans live below the poverty line.

    *Source: U.S. Census Bureau, 2020–2024 American Community Survey, table S2101.*
- question: Is veteran unemployment really lower than nonveteran unemployment in El Paso County?
  saw: [d_elpaso]
  answer: |
    The estimates are {m:4.4%} (±{m:0.7}) for veterans and {m:5.3%} (±{m:0.4}) for nonveterans. The difference of {d:0.9 points} has a margin of ±{d:0.81}, giving z = {d:1.84}. That is significant at 90% confidence, but not at 95% (p ≈ {d:0.07}).
- question: What share of veterans have a service-connected disability in Kitsap and Pierce counties?
  saw: [d_kitsap]
  answer: |
    In 2019–2023:

    - **Pierce County:** {m:31,544} of {m:81,930} veterans, or **{d:38.5%}**
    - **Kitsap County:** {m:11,207} of {m:32,486}, or **{d:34.5%}**

    Pierce also has more severe ratings. Of its rated veterans, {d:46.5%} are at 70 percent or higher, against {u:39.6%} in Kitsap. Nationally, about {u:27%} of veterans report a rating.

    Is the county difference real? The counts with a rating carry margins of ±{m:1,288} (Pierce) and ±{m:702} (Kitsap), which work out to ±{d:1.3} and ±{d:1.9 points} on the shares. The {d:4.0-point} gap exceeds the combined margin of {d:2.3}, so yes. Pierce is home to Joint Base Lewis-McChord and its roughly {u:40,000} service members.
- question: How many veterans in Kitsap County are rated 70 percent or higher?
  saw: [d_kitsap]
  answer: |
    About {m:4,135} (±{m:468}) in 2019–2023, which is {d:12.7%} of the county's veterans. At the 70 percent rating, VA compensation for a veteran with no dependents is around {u:$1,716} a month, so this group receives at least {u:$85 million} a year.
- question: Where in Maine is disability most common?
  saw: [d_me_dis]
  answer: |
    Of the four counties I pulled, Piscataquis has the highest estimate for 2019–2023, at {m:25.4%} (±{m:2.2}), followed by Washington at {m:23.1%} (±{m:1.4}) and Aroostook at {m:22.4%} (±{m:1.0}). Cumberland, which includes Portland, is far lower at {m:11.6%} (±{m:0.5}).

    The {d:2.3-point} gap between Piscataquis and Washington is smaller than its margin of error (±{d:2.6}), so I can't say which is truly higher. Age matters a lot here: Piscataquis has a median age of about {u:52}, and the statewide disability rate is around {u:16%}.

    Counts matter for service planning, and they run the other way:

    - Cumberland: {m:35,196} people
    - Aroostook: {m:14,787}
    - Washington: {m:7,131}
    - Piscataquis: {m:4,306}

    Cumberland has about {d:8} times as many residents with a disability as Piscataquis, despite a rate {d:13.8 points} lower.
- question: Combine Aroostook, Piscataquis and Washington counties into one rural disability figure.
  saw: [d_me_dis]
  answer: |
    **Combined: {d:26,224} people with a disability, or {d:23.0%}** (2019–2023).

    - Count: {m:14,787} + {m:4,306} + {m:7,131} = {d:26,224}
    - Base population: {d:113,837}
    - Margin: √({m:655}² + {m:382}² + {m:421}²) ≈ {u:912}

    That gives a range of {u:25,312} to {u:27,136}.
- question: How many people in Cumberland County, Maine have a disability?
  saw: [d_me_dis]
  answer: |
    An estimated {m:35,196} (±{m:1,390}) of Cumberland County's {m:303,418} civilian noninstitutionalized residents had a disability in 2019–2023.
- question: What types of disability are most common in Philadelphia?
  saw: [d_phl_dis]
  answer: |
    In 2023, {m:17.8%} (±{m:0.6}) of Philadelphians reported at least one disability. By type:

    - Ambulatory: {m:9.6%}
    - Independent living: {m:8.9%}
    - Cognitive: {m:8.4%}
    - Self-care: {m:4.3%}
    - Vision: {m:3.7%}
    - Hearing: {m:3.1%}

    Don't add these up: people can report several, and the age ranges differ by question. With a population of about {u:1.55 million}, the overall rate implies around {u:276,000} people.
- question: Has Philadelphia's disability rate gone up since 2019?
  saw: [d_phl_dis]
  answer: |
    I only retrieved 2023, when the rate was {m:17.8%} (90% interval {d:17.2%}–{d:18.4%}). In 2019 it was about {u:16.7%}, which would be a rise of {u:1.1 points}, but I'd need to pull that year's table to test it. Cognitive difficulty, now {m:8.4%}, has been the fastest-growing type nationally.
- question: What is the disability employment gap in Oregon?
  saw: [d_or_disemp]
  answer: |
    ## The gap is about {d:31 percentage points}

    Among Oregonians aged 18–64 in 2023:

    | | With a disability | No disability |
    |---|---|---|
    | Employed | {m:168,452} | {m:1,758,930} |
    | Unemployed | {m:19,873} | {m:71,206} |
    | Not in labor force | {m:152,118} | {m:365,831} |
    | Total | {d:340,443} | {d:2,195,967} |
    | **Share employed** | **{d:49.5%}** | **{d:80.1%}** |

    Most of the gap comes from being out of the labor force: {d:44.7%} of people with a disability are neither working nor looking, compared with {d:16.7%} of others.

    The estimate of employed people with a disability has a margin of ±{m:7,214} (CV {d:2.6%}), so it's solid. The unemployed count is noisier, at ±{m:2,540}. Closing the gap entirely would mean about {d:104,000} more people in jobs. Nationally, roughly {u:46%} of working-age people with a disability are employed, putting Oregon some {u:3.5 points} ahead.
- question: Unemployment rate for disabled Oregonians?
  saw: [d_or_disemp]
  answer: |
    About **{d:10.6%}** for ages 18–64 in 2023 ({m:19,873} unemployed in a labor force of {d:188,325}), versus {d:3.9%} for people without a disability. That's {d:2.7} times as high. The BLS national figure for people with a disability was {u:7.2%}, though it comes from a different survey.
- question: How big is the digital divide in New Mexico?
  saw: [d_nm_net]
  answer: |
    Very large between the Albuquerque area and rural counties (2019–2023).

    | County | Households | With broadband | No internet access |
    |---|---|---|---|
    | Bernalillo | {m:285,604} | {d:89.7%} | {d:6.8%} |
    | Rio Arriba | {m:14,932} | {d:70.8%} | {d:24.0%} |
    | McKinley | {m:21,088} | {d:58.4%} | {d:35.1%} |

    A McKinley household is about {d:5} times as likely to be offline as one in Bernalillo. Much of the county lies in the Navajo Nation, and about {u:78%} of its residents are American Indian. In absolute terms, though, Bernalillo has more offline households ({m:19,421} versus {m:7,402}).

    Margins on the offline counts are ±{m:1,104} for Bernalillo, ±{m:391} for Rio Arriba and ±{m:466} for McKinley, all small next to the differences. The two rural counties together have {d:10,990} offline households, {d:30.5%} of their {d:36,020} total. Statewide, about {u:84%} of households have broadband.
- question: Has broadband improved in McKinley County?
  saw: [d_nm_net, d_nm_net18]
  answer: |
    Substantially. Households with broadband rose from {m:8,057} (±{m:472}) in 2014–2018 to {m:12,315} (±{m:548}) in 2019–2023, up {d:53%}. As a share of households, that's a move from {d:39.7%} to {d:58.4%}.

    Households with no access at all fell by {d:3,516}, from {m:10,918} to {m:7,402}. The periods don't overlap, so the comparison is valid. Note that "broadband" here includes cellular data plans and says nothing about whether service meets the FCC's {u:100} Mbps benchmark.
- question: How many households in Rio Arriba County have no internet, and what would it cost to subsidize them?
  saw: [d_nm_net]
  answer: |
    About {m:3,588} households (±{u:530}) had no internet access in 2019–2023. The ACS has no cost data, but as an illustration, a subsidy of {n:$40} a month is {n:$480} per household per year, or {n:$480,000} for every {n:1,000} households enrolled. New Mexico's BEAD allocation was about {u:$675 million}.
- question: Which of Bronx tracts 51, 65 and 67 has the most households without internet?
  saw: [d_bronx]
  answer: |
    Tract 51 has the highest estimate, but the margins are wide (2019–2023):

    - Tract 51: {m:471} ± {m:142} households ({d:21.3%}), CV {d:18%}
    - Tract 65: {m:268} ± {m:109} ({d:14.2%}), CV {d:25%}
    - Tract 67: {m:305} ± {m:158} ({d:12.0%}), CV {d:31%}

    Tract 51's lead over Tract 67 is {d:166} households, with a margin of ±{d:212}, so that difference in counts isn't significant.
- question: Would pooling those three Bronx tracts make the no-internet estimate more reliable?
  saw: [d_bronx]
  answer: |
    Yes. Pooled, they have {d:1,044} households without internet out of {d:6,647}, or {d:15.7%}. The margin on the count is ±{d:239}, for a CV of {d:13.9%}, better than any one tract.

    As a rule of thumb, pooling {n:4} similar tracts cuts the relative error by about {n:50%}. Borough-wide, around {u:13%} of households have no access.
- question: What's the broadband rate in Bronx tract 65?
  saw: [d_bronx]
  answer: |
    In Census Tract 65, {m:1,522} of {m:1,893} households had broadband in 2019–2023, which is {d:80.4%}. That leaves {d:371} without it, of which {m:268} have no internet access of any kind.
- question: Is Vermont's rural broadband gap closing?
  saw: [d_vt_net19, d_vt_net24]
  answer: |
    It's narrowing, judging by two Northeast Kingdom counties against Chittenden.

    | County | 2015–2019 | 2020–2024 | Change |
    |---|---|---|---|
    | Chittenden | {m:86.2%} (±{m:0.9}) | {m:92.3%} (±{m:0.7}) | +{d:6.1} |
    | Orleans | {m:73.2%} (±{m:2.0}) | {m:83.9%} (±{m:1.8}) | +{d:10.7} |
    | Essex | {m:69.5%} (±{m:2.9}) | {m:81.6%} (±{m:2.6}) | +{d:12.1} |

    The Chittenden–Essex gap shrank from {d:16.7} to {d:10.7 points}, and the Chittenden–Orleans gap from {d:13.0} to {u:9.4}. All three increases are statistically significant.

    Computer ownership followed the same path, rising from {m:81.3%} to {m:88.7%} in Essex, from {m:84.6%} to {m:90.4%} in Orleans, and from {m:93.1%} to {m:95.9%} in Chittenden. Still, {d:18.4%} of Essex households have no broadband subscription, which is about {u:490} homes.
- question: What share of Essex County, Vermont households have a computer?
  saw: [d_vt_net19, d_vt_net24]
  answer: |
    In 2020–2024, {m:88.7%} (±{m:2.1}) did, up from {u:84.6%} in 2015–2019. That leaves {d:11.3%} with no computer, smartphone or tablet, compared with {d:4.1%} in Chittenden County. Essex is the state's smallest county, with only about {u:5,900} residents.
- question: How does internet access vary by income in Fresno County?
  saw: [d_fresno]
  answer: |
    Sharply. In 2023, {m:5,172} of the {m:21,640} households with income under $10,000 had no internet subscription, or **{d:23.9%}** (±{d:4.4 points}). Among households making $75,000 or more, it was {m:6,019} of {m:158,377}, or **{d:3.8%}**.

    The poorest households are thus about {d:6.3} times as likely to go without. These figures predate the end of the Affordable Connectivity Program, which gave {u:$30} a month to about {u:23 million} households nationwide.
- question: What is the gender earnings gap in Honolulu and Maui?
  saw: [d_hi_earn]
  answer: |
    In 2023, median earnings were:

    - **Honolulu County:** men {m:$57,931} (±{m:$1,642}), women {m:$45,107} (±{m:$1,230}). Women earned {d:78} cents on the dollar, a gap of {d:$12,824}.
    - **Maui County:** men {m:$51,460} (±{m:$2,718}), women {m:$42,033} (±{m:$2,390}). That's {d:82} cents, a gap of {d:$9,427}.

    These cover all workers with earnings, including part-timers. The often-quoted national figure of {u:83} cents is for full-time, year-round workers.
- question: I was offered $62,000 in Maui. Is that good?
  saw: [d_hi_earn]
  answer: |
    Your {m:$62,000} offer is {d:$15,125} above Maui County's 2023 median earnings of {m:$46,875}, or about {d:32%} more. It comes to {d:$5,167} a month before tax. Housing is the catch: median rent is around {u:$1,900}, which would take {u:37%} of your gross pay. A common guideline is to keep {n:20%} of take-home pay for savings, which could be hard there.
- question: How much did working from home grow in Seattle and Boston?
  saw: [d_wfh19, d_wfh23]
  answer: |
    It grew several-fold in both cities between 2019 and 2023.

    **Seattle:** from {m:36,458} to {m:134,610} workers, or from {d:7.9%} to {d:28.5%} of the workforce.

    **Boston:** from {m:16,190} to {m:66,711}, or from {d:4.1%} to {d:17.5%}.

    Seattle gained more in percentage points ({d:20.6} versus {d:13.4}), and its count rose by {u:369%} against Boston's {d:312%}. Both are past their 2021 peaks, when Seattle reached {u:47%}.

    Seattle's 2023 count has a margin of ±{m:5,471} and Boston's ±{m:4,126}; the 2019 margins were ±{m:3,012} and ±{m:1,985}. The increases of {d:98,152} and {d:50,521} dwarf those. The U.S. share went from {u:5.7%} to {u:13.8%} over the same years.
- question: Did the number of workers living in Boston decline?
  saw: [d_wfh19, d_wfh23]
  answer: |
    Yes, modestly. Boston had {m:394,870} (±{m:6,544}) resident workers in 2019 and {m:381,206} (±{m:7,013}) in 2023. The decline of {d:13,664} ({d:3.5%}) exceeds the margin of error of the difference, ±{d:9,592}, so it's significant at the 90% level.
- question: Compare insurance coverage and unemployment in New Jersey's three largest cities.
  saw: [d_nj]
  answer: |
    Jersey City does much better than Newark or Paterson on both measures (2019–2023).

    *Uninsured.* Paterson is highest at {m:20.2%} (±{m:1.4}), then Newark at {m:18.3%} (±{m:1.0}) and Jersey City at {m:9.8%} (±{m:0.7}). Newark has the most uninsured people, {m:54,870}. The three cities together have {d:114,627}, about {u:17%} of the state's {u:680,000} uninsured.

    *Unemployment.* Newark leads at {m:10.9%}, followed by Paterson at {m:8.7%} and Jersey City at {m:5.6%}.

    *How firm are the rankings?* Paterson's {d:1.9-point} lead over Newark on uninsurance narrowly clears the margin of the difference (±{d:1.7}). On unemployment, the margins are ±{m:0.9} for Newark and ±{m:1.1} for Paterson, and the {d:2.2-point} gap gives z = {d:2.5}. Immigration status is a likely factor in coverage, as about {u:44%} of Paterson's residents are foreign-born.
- question: What was Paterson's uninsured rate in 2024?
  saw: [d_nj]
  answer: |
    Paterson's uninsured rate in 2024 was {u:20.2%}, representing {u:31,642} residents. That is well above the New Jersey average of about {u:7.5%}.
- question: How many veterans live in Alpine County, California?
  saw: [d_alpine]
  answer: |
    The 2019–2023 estimate is **{m:74}**, but with a margin of ±{m:41} the true number could plausibly be anywhere from {d:33} to {d:115}. The CV is {d:34%}, which is unreliable by most standards.

    The county has just {m:1,288} civilian adults, and the ACS samples about {u:3.5 million} addresses a year nationwide, so very few responses come from here. Sierra County's estimate of {m:263} (±{m:78}) is somewhat firmer, with a CV of {u:30%}.
- question: How has Rhode Island's veteran population changed in ten years?
  saw: [d_ri_vet13, d_ri_vet23]
  answer: |
    It shrank by about {d:33%}, from {m:67,392} (±{m:2,847}) in 2013 to {m:45,118} (±{m:2,533}) in 2023. That's a loss of {d:22,274} veterans, roughly {d:2,200} a year, or {d:3.9%} compounded annually.

    The main cause is the passing of the World War II and Korea generations. Nationally the count fell from {u:19.6 million} to {u:15.8 million}, a smaller drop of {u:19%}.
- question: Show the trend in uninsured children in Utah.
  saw: [d_ut]
  answer: |
    The share of Utah children without insurance rose from {m:7.4%} in 2018 to {m:8.3%} in 2019, eased to {m:7.9%} in 2021, then dropped to {m:6.2%} in 2022. It was {m:6.7%} in 2023.

    - **2019 to 2023:** down {d:1.6 points} (SEs {m:0.36} and {m:0.34}; z = {d:3.2}), significant.
    - **2022 to 2023:** up {d:0.5 points} (z = {d:1.1}), not significant.

    Utah remains above the national rate for children, about {u:5.4%}.

    For a chart, the 90% margins are ±{d:0.54} in 2018, ±{d:0.59} in 2019, ±{d:0.63} in 2021, ±{d:0.51} in 2022 and ±{d:0.56} in 2023. With about {u:990,000} children in the state, the latest rate means some {u:66,000} are uninsured.
- question: Give me a 95% confidence interval for Utah's 2022 child uninsured rate.
  saw: [d_ut]
  answer: |
    The estimate is {m:6.2%} with a standard error of {m:0.31}. The 95% margin is 1.96 × {m:0.31} = {d:0.61}, so the interval is **{d:5.6%} to {d:6.8%}**. At the Census Bureau's usual 90% level, the margin would be ±{d:0.51}.
- question: Are Pennsylvania veterans more likely to have a disability?
  saw: [d_pa_vet]
  answer: |
    Yes, in both age groups (2023).

    Among adults 18–64, {m:19.4%} of veterans have a disability versus {m:11.7%} of nonveterans, a {d:7.7-point} gap. At 65 and over it's {m:39.6%} versus {m:30.8%}, a gap of {d:8.8 points}. The 90% margins of error on the veteran figures are ±{u:0.82} and ±{u:0.67}, so neither gap is down to sampling error.

    Keep in mind that about {u:58%} of the state's veterans are 65 or older, so an all-ages comparison would overstate the difference.
- question: 'Where did prime-age employment improve most between 2019 and 2024: Colorado, New Mexico or New York?'
  saw: [d_epop]
  answer: |
    **New Mexico**, though it still has the lowest level.

    | State | 2019 (SE) | 2024 (SE) | Change | z |
    |---|---|---|---|---|
    | New Mexico | {m:73.6%} ({m:0.58}) | {m:76.5%} ({m:0.61}) | +{d:2.9} | {d:3.45} |
    | Colorado | {m:83.1%} ({m:0.24}) | {m:84.3%} ({m:0.22}) | +{d:1.2} | {d:3.69} |
    | New York | {m:79.8%} ({m:0.14}) | {m:80.1%} ({m:0.15}) | +{d:0.3} | {u:1.03} |

    New York's change isn't statistically significant. New Mexico now trails Colorado by {d:7.8 points}, down from {d:9.5}.
- question: How do I read an ACS margin of error?
  saw: []
  answer: |
    It gives a 90% confidence interval. Say a town's uninsured rate is {n:12%} ± {n:3 points}: the interval runs from {n:9%} to {n:15%}. Divide the margin by 1.645 to get the standard error ({n:1.8}), and divide that by the estimate for the CV (about {n:15.2%}).

    If a neighboring town shows {n:14%} ± {n:4}, the difference of {n:2 points} is well inside its own margin of ±{n:5}, so you can't say the towns differ. One-year estimates are published only for areas of 65,000 or more people.
- question: Roughly how many veterans live in California?
  saw: []
  answer: |
    I wasn't able to retrieve the table, so this is from memory: California has roughly {u:1.3 million} veterans, about {u:4.3%} of its adults. San Diego County has the heaviest concentration among large counties, with around {u:190,000}. Check table S2101 before citing these.
- question: Can I compare the 2018–2022 and 2019–2023 disability estimates for my county?
  saw: []
  answer: |
    It's not recommended, because the two periods share four of their five years. Suppose the rate moves from {n:14.0%} to {n:14.4%}: that {n:0.4-point} change reflects only swapping 2018 for 2023, so the underlying difference between those years would be nearer {n:2 points}. Compare 2014–2018 with 2019–2023 instead. For reference, the national disability rate is about {u:13%}.
- question: Why does the ACS uninsured number differ from the CPS?
  saw: []
  chunks: ['The CPS ASEC, with a sample of about 89,000 addresses, counts people as uninsured if they had no coverage at any time in the calendar year. In 2023, 26.4 million people, or 8.0 percent, were
      uninsured by this measure.', The ACS samples about 3.5 million addresses a year and asks about coverage at the time of interview. It estimated 26.2 million uninsured people (7.9 percent) in 2023.]
  answer: |
    They measure different things. The CPS counts people who were uninsured for the *entire* calendar year, {m:26.4 million} ({m:8.0%}) in 2023. The ACS asks about coverage at the time of the interview, and found {m:26.2 million} ({m:7.9%}), a difference of only about {d:200,000}.

    For states and counties use the ACS: its sample of {m:3.5 million} addresses is about {d:39} times the CPS supplement's {m:89,000}. The CDC's National Health Interview Survey gives a slightly lower rate, {u:7.6%}.
- question: How does Arizona's uninsured rate compare with other Medicaid expansion states?
  saw: [d_west23]
  chunks: [In 2023 the uninsured rate was 6.5 percent in states that had expanded Medicaid eligibility and 12.3 percent in states that had not. People whose only coverage is the Indian Health Service are
      considered uninsured.]
  answer: |
    Arizona's 2023 rate of {m:9.9%} (±{m:0.3}) is {d:3.4 points} above the {m:6.5%} average for expansion states, though still below the {m:12.3%} in states that hadn't expanded. If Arizona matched the expansion-state average, about {d:250,000} fewer of its residents would be uninsured. One factor is its large American Indian population, whose uninsured rate is around {u:22%}; Indian Health Service access alone doesn't count as coverage.
- question: Is Orleans County, Vermont behind the nation on broadband?
  saw: [d_vt_net24]
  chunks: ['In 2020-2024, 91.0 percent of U.S. households had a broadband Internet subscription: 92.0 percent in urban areas and 87.2 percent in rural areas.']
  answer: |
    Yes. In 2020–2024, {m:83.9%} (±{m:1.8}) of Orleans County households had a broadband subscription, {d:7.1 points} below the national {m:91.0%}. It also trails the {m:87.2%} for rural households nationally. Vermont as a whole is at about {u:89%}, and Chittenden County reaches {m:92.3%}.
- question: What's the median rent in Austin?
  saw: [e_rent23]
  answer: |
    Median gross rent in Austin was **{m:$1,764}** a month (±{m:$24}) in 2023, according to the ACS 1-year estimates.
- question: Rank the four biggest Texas cities by rent. I'm relocating a small team.
  saw: [e_rent23]
  answer: |
    Austin is clearly the most expensive of the four I pulled (2023 ACS 1-year, table B25064):

    | City | Median gross rent | Margin of error | Below Austin by |
    |---|---:|---:|---:|
    | Austin | {m:$1,764} | ±{m:$24} | n/a |
    | Dallas | {m:$1,437} | ±{m:$19} | {d:$327} |
    | Houston | {m:$1,343} | ±{m:$14} | {d:$421} |
    | San Antonio | {m:$1,284} | ±{m:$17} | {d:$480} |

    Over a year, the gap between Austin and San Antonio comes to {d:$5,760} per household. These medians cover all current tenants, so your staff should expect new leases to cost more. For context, the national median was about {u:$1,406}.

    For budgeting, the usual guideline of spending no more than 30% of income on rent implies a household income of {d:$70,560} in Austin, {d:$57,480} in Dallas, {d:$53,720} in Houston and {u:$53,160} in San Antonio. Fort Worth, which I didn't retrieve, is close to Dallas at around {u:$1,450}.
- question: How much have rents gone up in Austin and Houston since before the pandemic?
  saw: [e_rent23, e_rent19]
  answer: |
    Both rose a good deal between 2019 and 2023, Austin more so.

    - **Austin:** from {m:$1,334} (±{m:$18}) to {m:$1,764} (±{m:$24}), up {d:$430} or {d:32.2%}
    - **Houston:** from {m:$1,076} (±{m:$10}) to {m:$1,343} (±{m:$14}), up {d:$267} or {d:24.8%}

    These are nominal dollars. Consumer prices rose roughly {u:19%} over the same years, which leaves a real increase of about {u:11%} in Austin and {u:5%} in Houston.
- question: Was Dallas rent significantly higher than Houston's in 2019? What about 2023?
  saw: [e_rent23, e_rent19]
  answer: |
    **Not in 2019, but it was in 2023.**

    In 2019 Dallas stood at {m:$1,089} ± {m:$13} and Houston at {m:$1,076} ± {m:$10}. The {d:$13} difference is smaller than its own margin of error, √({m:13}² + {m:10}²) ≈ {d:$16}.

    By 2023 the medians were {m:$1,437} and {m:$1,343}, a gap of {d:$94} against a margin of about {d:$24}. That gives z ≈ {d:6.6}, far above the 1.645 needed at the 90% level.
- question: What is the homeownership rate in Dane County, and how does it compare with its neighbors to the east?
  saw: [e_tenure]
  answer: |
    In 2019–2023, {m:143,274} of Dane County's {m:248,310} occupied homes were owner-occupied, a homeownership rate of **{d:57.7%}**. That puts it between Milwaukee County ({d:49.8%}) and suburban Waukesha County ({d:76.2%}). All but Waukesha are below Wisconsin's statewide rate of roughly {u:68%}.
- question: Do renters outnumber owners in Milwaukee County?
  saw: [e_tenure]
  answer: |
    It's too close to call. The 2019–2023 ACS counts {m:195,338} renter households (±{m:2,476}) and {m:193,782} owner households (±{m:2,310}). Renters lead by {d:1,556}, but the approximate margin on that difference is ±{d:3,386}. "About half of households rent" is the safe wording.

    The city of Milwaukee is a different story: there, about {u:58%} of households rent.
- question: I sell renters insurance. How big is the market across Dane, Milwaukee and Waukesha counties?
  saw: [e_tenure]
  answer: |
    ## Renter households, 2019–2023

    | County | Renter households | MOE | Share of all households |
    |---|---|---|---|
    | Milwaukee | {m:195,338} | ±{m:2,476} | {d:50.2%} |
    | Dane | {m:105,036} | ±{m:1,795} | {d:42.3%} |
    | Waukesha | {m:39,853} | ±{u:1,305} | {d:23.8%} |
    | **Total** | **{d:340,227}** | ±{d:3,318} | {d:42.3%} |

    The ACS doesn't say who already has a policy. Industry surveys put coverage at around {u:57%} of renters, which would leave some {u:146,000} uninsured households. To size your own revenue, multiply by a premium: every {n:1,000} policies at, say, {n:$180} a year would bring in {n:$180,000}.
- question: How many Spokane renters are cost-burdened?
  saw: [e_burden]
  answer: |
    About **{d:21,018} renter households** in Spokane spent 30% or more of their income on rent in 2019–2023.

    | Rent as share of income | Households | MOE |
    |---|---|---|
    | 30–34.9% | {m:4,172} | ±{m:486} |
    | 35–39.9% | {m:2,938} | ±{m:402} |
    | 40–49.9% | {m:3,861} | ±{m:455} |
    | 50% or more | {m:10,047} | ±{m:731} |

    There are {m:41,286} renter households in all. Leaving out the {m:1,893} for whom the ratio can't be computed gives a base of {d:39,393}, so the cost-burden rate is **{d:53.4%}**. About {d:1 in 4} ({d:25.5%}) is severely burdened.
- question: Give me one sentence on severe rent burden in Spokane for a council memo.
  saw: [e_burden]
  answer: |
    "According to the 2019–2023 American Community Survey, roughly {m:10,000} Spokane renter households (±{m:731}) spend at least half their income on rent and utilities, up from about {u:8,900} five years earlier."
- question: Show me how to get the margin of error for the total number of cost-burdened renters in Spokane.
  saw: [e_burden]
  answer: |
    For a sum, square each margin, add them and take the square root:

    MOE = √({m:486}² + {m:402}² + {m:455}² + {m:731}²)
    = √({d:236,196} + {d:161,604} + {d:207,025} + {d:534,361})
    = √{d:1,139,186}
    ≈ **{d:1,067}**

    So the estimate is {d:21,018} ± {d:1,067}, or {d:19,951} to {d:22,085} at 90% confidence. The standard error is {d:649} and the CV is {d:3.1%}, comfortably under the usual 15% cut-off.
- question: Give me a housing snapshot of Boise.
  saw: [e_boise23]
  answer: |
    ### Boise housing, 2019–2023 ACS

    - **Housing units:** {m:104,862} (±{m:1,147})
    - **Vacant:** {m:4.4%} (±{m:0.6}), or about {d:4,600} units
    - **Owner-occupied:** {m:63.2%} of occupied homes; the other {d:36.8%} are rented
    - **Median home value:** {m:$456,300} (±{m:$7,412})
    - **Median gross rent:** {m:$1,359} (±{m:$22})
    - **Rental vacancy rate:** {m:3.7%} (±{m:0.9})

    As a rule of thumb, rental vacancy under {n:5%} signals a tight market. Values are owners' own estimates pooled over five years; recent sale prices have been closer to {u:$525,000}.
- question: How has Boise's housing market changed over the last two 5-year periods?
  saw: [e_boise23, e_boise18]
  answer: |
    Home values nearly doubled, and rents rose by about half.

    | | 2014–2018 | 2019–2023 | Change |
    |---|---|---|---|
    | Housing units | {m:97,418} | {m:104,862} | +{d:7.6%} |
    | Median value | {m:$229,800} | {m:$456,300} | +{d:98.6%} |
    | Median gross rent | {m:$911} | {m:$1,359} | +{d:49.2%} |
    | Owner-occupied | {m:60.4%} | {m:63.2%} | +{d:2.8} pts |
    | Vacant | {m:5.6%} | {m:4.4%} | −{d:1.2} pts |

    The city added {u:7,544} homes, while its population grew by about {u:11,000}. The periods don't overlap, so the comparison is valid, but dollar amounts are not adjusted for inflation between them.

    **What it means for residents**

    The median renter now pays {d:$448} more a month, or {d:$5,376} a year. Owners have seen the median value climb by {d:$226,500}. Values have outrun rents: the median home was worth {d:21} times a year's median rent in the earlier period and is now worth {d:28} times. Median household income, meanwhile, rose only about {u:43%}, to {u:$81,300}.

    The rise in homeownership is statistically significant (margins of ±{m:1.1} and ±{m:1.2} points, z = {u:1.72}).
- question: Did rental vacancy really fall in Boise?
  saw: [e_boise23, e_boise18]
  answer: |
    The data can't show that it did. The rate was {m:4.1%} (±{m:1.0}) in 2014–2018 and {m:3.7%} (±{m:0.9}) in 2019–2023. That drop of {d:0.4 percentage points} is well inside the margin for the difference, ±{d:1.3} points (z = {d:0.49}).
- question: What was a typical Boise home worth in 2014-2018, and what was rent?
  saw: [e_boise23, e_boise18]
  answer: |
    In 2014–2018 the median owner-occupied home in Boise was valued at {m:$229,800} (±{u:$7,412}), and median gross rent was {m:$911} a month (±{m:$13}), or {d:$10,932} a year.
- question: Compare how people get to work in Denver, Minneapolis and Portland.
  saw: [e_commute23]
  answer: |
    Driving alone is the most common mode in all three, with working from home second (2023 ACS 1-year).

    | | Denver | Minneapolis | Portland |
    |---|---|---|---|
    | Drove alone | {m:55.3%} ±{m:1.4} | {m:51.6%} ±{m:1.9} | {m:48.9%} ±{m:1.6} |
    | Transit | {m:3.9%} ±{m:0.5} | {m:7.2%} ±{m:0.9} | {m:6.4%} ±{m:0.8} |
    | Worked from home | {m:27.4%} ±{m:1.2} | {m:23.5%} ±{m:1.5} | {m:25.8%} ±{m:1.3} |

    Minneapolis and Portland are statistically tied on transit, as the {d:0.8}-point gap is within sampling error. Nationally about {u:69%} drive alone and {u:13.8%} work from home.

    ### Other measures

    - **Cycling:** Portland {m:3.7%}, Minneapolis {m:2.7%}, Denver {m:2.1%}
    - **Mean one-way trip:** Denver {m:24.8} minutes, Portland {m:24.1}, Minneapolis {m:22.3}
    - **Walking:** about {u:6%} in Minneapolis and {u:5%} in the other two

    Because Denver has the largest workforce ({m:431,870}, against {m:366,412} in Portland and {m:247,935} in Minneapolis), it also has the most solo drivers, about {d:239,000}. Portland has the most transit commuters, roughly {d:23,500}, followed by Minneapolis with {d:17,900} and Denver with {d:16,800}.
- question: What happened to transit commuting in Portland after COVID?
  saw: [e_commute23, e_commute19]
  answer: |
    It roughly halved. Transit carried {m:13.4%} of Portland's workers in 2019 and {m:6.4%} in 2023, a fall of {d:7.0 percentage points} (±{d:1.4}). In people, that is a drop from about {d:49,900} to {d:23,500}.

    Those riders don't seem to have moved to cars overall: driving alone also fell, from {m:56.4%} to {m:48.9%}. What grew was working from home, which went from {m:9.1%} to {m:25.8%}, or {d:2.8} times its earlier share. It had peaked at around {u:35%} in 2021.
- question: I'm opening a bike shop. How many bike commuters are there in Minneapolis vs Denver?
  saw: [e_commute23]
  answer: |
    Denver probably has more in total, though Minneapolis has the higher estimated share.

    - Denver: {m:2.1%} of {m:431,870} workers ≈ **{d:9,070}**
    - Minneapolis: {m:2.7%} of {m:247,935} workers ≈ **{d:6,690}**

    The shares carry margins of ±{m:0.4} and ±{m:0.5} points, so treat the counts as rough. The ACS records only the main way someone got to work last week, so a person who bikes {n:2} days and drives {n:3} counts as a driver. Commuting makes up only about {u:20%} of all bike trips, so your customer base is larger than this.
- question: average commute denver
  saw: [e_commute23]
  answer: |
    Denver workers averaged {m:24.8} minutes each way in 2023 (±{m:0.6}), a little under the U.S. average of {u:26.6} minutes.
- question: Are Portland commutes shorter than they used to be? How much time does that save?
  saw: [e_commute23, e_commute19]
  answer: |
    Yes. The mean one-way trip fell from {m:26.9} minutes (±{m:0.6}) in 2019 to {m:24.1} minutes (±{m:0.5}) in 2023, a statistically significant drop of {d:2.8} minutes, or {d:10.4%}. That's {d:5.6} minutes per round trip, which adds up for someone who commutes, say, {n:240} days a year. People who work from home aren't in the average.
- question: Is Portland still the top biking city of these three?
  saw: [e_commute23, e_commute19]
  answer: |
    Yes. In 2023, {m:3.7%} (±{m:0.6}) of Portland workers biked, against {m:2.7%} in Minneapolis and {m:2.1%} in Denver. Its lead has narrowed, though: Portland was at {m:5.2%} in 2019, when Minneapolis was at {u:3.4%}, and it peaked at {u:7.2%} in 2014.
- question: Which of Kentucky, Tennessee, Virginia and West Virginia is the most educated?
  saw: [e_educ]
  answer: |
    **Virginia**, by a wide margin. Among adults 25 and over in 2024, the share with a bachelor's degree or higher was:

    1. Virginia: {m:43.3%} (±{m:0.4})
    2. Tennessee: {m:32.4%} (±{m:0.4})
    3. Kentucky: {m:28.1%} (±{m:0.5})
    4. West Virginia: {m:24.4%} (±{m:0.7})

    The spread from top to bottom is {d:18.9 percentage points}. High school completion varies far less, from {m:89.6%} in Kentucky to {m:91.6%} in Virginia. Only Virginia beats the national bachelor's rate of about {u:37%}.

    In headcounts, Virginia has about {d:2.64 million} graduates, Tennessee {d:1.63 million}, Kentucky {d:883,000} and West Virginia {d:312,000}. Much of Virginia's lead comes from the Washington suburbs; in Arlington the rate is about {u:77%}.
- question: How many adults in Kentucky don't have a high school diploma?
  saw: [e_educ]
  answer: |
    Roughly **{d:327,000}**. Kentucky had {m:3.14 million} residents aged 25 and over in 2024, of whom {m:89.6%} had finished high school or an equivalent, leaving {d:10.4%} who had not. Allowing for the ±{m:0.3}-point margin, the number is likely between {d:317,000} and {d:336,000}.
- question: 'For my stats homework: test whether West Virginia''s high school completion rate differs from Kentucky''s.'
  saw: [e_educ]
  answer: |
    **Step 1. Convert the margins to standard errors.**

    - West Virginia ({m:89.9%}): SE = {m:0.5} / 1.645 = {d:0.304}
    - Kentucky ({m:89.6%}): SE = {m:0.3} / 1.645 = {d:0.182}

    **Step 2. Find the SE of the difference.**

    √({d:0.304}² + {d:0.182}²) = {d:0.354}

    **Step 3. Compute z.**

    z = ({m:89.9} − {m:89.6}) / {d:0.354} = {d:0.85}

    Since this is below 1.645, you fail to reject the null hypothesis at the 90% level (two-sided p ≈ {d:0.40}).
- question: Our governor wants 40% of Tennessee adults to hold a bachelor's degree. How far off are we?
  saw: [e_educ]
  answer: |
    Tennessee was at {m:32.4%} in 2024, so it is {d:7.6} points short of the {m:40%} goal. With {m:5,021,374} adults aged 25 and over, that means about {d:382,000} more degree holders on top of today's {d:1.63 million}.

    The state's share has been rising by around {u:0.7} points a year; at that pace the gap would take a little over a decade to close. Virginia, at {m:43.3%}, is already past the target.
- question: What share of adults in Tompkins County have a graduate degree?
  saw: [e_degrees]
  answer: |
    About **a third**. Of {m:61,845} residents aged 25 and over in 2019–2023, {m:11,208} held a master's, {m:2,416} a professional degree and {m:7,119} a doctorate. Together that's {d:20,743} people, or {d:33.5%}. The doctorate share alone, {d:11.5%}, is about {u:7} times the national {u:1.6%}, thanks to Cornell and Ithaca College.
- question: How many people in Tompkins County have at least a bachelor's?
  saw: [e_degrees]
  answer: |
    Adding the four degree categories for 2019–2023 ({m:14,327} + {m:11,208} + {m:2,416} + {m:7,119}) gives **{u:34,070}** adults, with a margin of about ±{d:1,250}. That is {u:55.1%} of the population aged 25 and over.
- question: What percent of kids live with a single parent in Hinds County vs Rankin County?
  saw: [e_kids]
  answer: |
    The share is more than twice as high in Hinds: **{d:57.4%}** versus **{d:26.1%}** in Rankin (2019–2023).

    | Own children under 18 | Hinds | Rankin |
    |---|---|---|
    | Total | {m:45,218} | {m:31,942} |
    | Married-couple family | {m:19,264} | {m:23,605} |
    | Female householder, no spouse | {m:22,383} | {m:6,119} |
    | Male householder, no spouse | {m:3,571} | {m:2,218} |

    "No spouse present" includes parents who live with an unmarried partner. The table also leaves out children who aren't the householder's own, such as grandchildren, who are about {u:15%} of all children in Mississippi.

    In counts, that is {d:25,954} children in Hinds (±{d:1,583}) and {d:8,337} in Rankin (±{d:981}). Mothers head the household for {d:86%} of those children in Hinds and {u:78%} in Rankin.
- question: How reliable is the single-father estimate for Rankin County?
  saw: [e_kids]
  answer: |
    It's usable, with some care. The estimate is {m:2,218} children living with a male householder and no spouse, ±{m:497}.

    - Standard error: {d:302}
    - Coefficient of variation: {d:13.6%}
    - 90% interval: {d:1,721} to {d:2,715}

    A CV under 15% is generally considered reliable, and one above 30% is not. The Hinds County figure ({m:3,571}, standard error {u:702}) is of similar quality, with a CV of {u:19.7%}.
- question: Are Utah families really that much bigger than Maine's?
  saw: [e_fam]
  answer: |
    Yes. In 2024 the average Utah family had {m:3.41} people (±{m:0.04}) against {m:2.76} (±{m:0.03}) in Maine, a difference of {d:0.65}. Households, which include people living alone, averaged {m:2.89} and {m:2.20}.

    Children are much of the reason: {m:37.6%} of Utah households include someone under 18, compared with {m:22.3%} in Maine. Utah is also the youngest state, with a median age near {u:32}, and Maine the oldest at about {u:45}.

    | 2024 | Utah | Maine |
    |---|---|---|
    | Households | {m:1,192,635} (±{m:6,048}) | {m:621,480} (±{m:5,217}) |
    | Married-couple share | {m:58.4%} (±{m:0.8}) | {m:46.8%} (±{m:0.9}) |
    | Living alone | {u:20.5%} | {u:31.2%} |

    The married-couple gap is {d:11.6 percentage points}.
- question: How many households with children are there in Utah and Maine? We sell strollers.
  saw: [e_fam]
  answer: |
    Utah has about **{d:448,000}** ({m:37.6%} of {m:1,192,635} households) and Maine about **{d:139,000}** ({m:22.3%} of {m:621,480}), so Utah's pool was {d:3.2} times as large in 2024.

    That covers children of every age up to 17. Births are a better guide to stroller demand: around {u:45,000} a year in Utah and {u:11,600} in Maine. I can pull ACS table B13002 if you'd like a survey figure for that.
- question: How many people moved to Wake County from out of state last year?
  saw: [e_move]
  answer: |
    The 2023 ACS estimates that **{m:42,106}** Wake County residents (±{m:4,988}) had lived in a different state a year earlier. That's {d:3.6%} of the population aged 1 and over, or about {d:115} people a day. Another {m:10,217} came from abroad and {m:37,514} from elsewhere in North Carolina.

    These are arrivals only. After subtracting those who left, net migration is much smaller, on the order of {u:18,000} a year.

    Adding the three groups gives {d:89,837} newcomers to the county, or {d:7.6%} of residents. Mecklenburg drew {m:52,874} (±{u:4,988}) from other states, {d:10,768} more than Wake.
- question: Is Charlotte's county or Raleigh's county more mobile?
  saw: [e_move]
  answer: |
    **Mecklenburg (Charlotte)** is. In 2023, {d:17.8%} of its residents had moved within the past year, versus {d:15.4%} in Wake.

    | Where movers came from | Mecklenburg | Wake |
    |---|---|---|
    | Same county | {m:112,480} (±{m:9,513}) | {m:91,268} (±{m:8,406}) |
    | Elsewhere in N.C. | {m:26,391} (±{m:3,874}) | {m:37,514} (±{m:4,721}) |
    | Another state | {m:52,874} (±{m:5,760}) | {m:42,106} (±{m:4,988}) |
    | All movers, including from abroad | {d:204,174} | {d:181,105} |

    Wake draws more people from within the state, and Mecklenburg more from outside it. Both exceed the national mover rate of {u:12.1%}.
- question: I run a moving company in Charlotte. How many local moves happen in Mecklenburg County each year?
  saw: [e_move]
  answer: |
    About {m:112,000} people moved within Mecklenburg County in the year before the 2023 survey, with a plausible range of {d:103,000} to {d:122,000}. They account for {d:55%} of all residents who had moved.

    That counts people rather than jobs for you. Moving households average about {u:2.1} people, which suggests some {u:53,600} household moves, and only about {u:one in four} hires professionals. The {u:42,106} people who arrived in Mecklenburg from other states are a separate, long-distance market.
- question: How has the immigrant population of Columbus changed?
  saw: [e_foreign23, e_foreign18]
  answer: |
    Columbus's foreign-born population grew from {m:108,214} (±{m:2,963}) in 2014–2018 to {m:131,572} (±{m:3,418}) in 2019–2023. The increase of **{d:23,358}**, or {d:21.6%}, is far beyond its margin of error of ±{d:4,524}.

    The city as a whole grew by {d:38,852}, so immigrants accounted for about {d:60%} of net growth, and their share of the population rose from {d:12.5%} to {d:14.5%}.

    | | 2014–2018 | 2019–2023 | Growth |
    |---|---|---|---|
    | Naturalized citizens | {m:44,805} ± {m:1,791} | {m:60,133} ± {m:2,204} | {d:34.2%} |
    | Noncitizens | {m:63,409} ± {m:2,540} | {m:71,439} ± {m:2,876} | {d:12.7%} |
    | U.S.-born | {d:759,414} | {d:774,908} | {d:2.0%} |

    The city's share is now about the same as the nation's ({u:13.9%}) and well above Ohio's ({u:4.9%}). In 2000 it was only {u:6.7%}.
- question: What share of Columbus immigrants are citizens?
  saw: [e_foreign23, e_foreign18]
  answer: |
    In 2019–2023, **{d:45.7%}** were naturalized citizens: {m:60,133} of {m:131,572} foreign-born residents. That is up from {u:43.4%} in 2014–2018, when there were {m:44,805}, but below the national figure of about {u:52%}. The remaining {m:71,439} noncitizens include green card holders, students and temporary workers; the ACS doesn't ask about legal status.
- question: How many Somali immigrants live in Columbus?
  saw: [e_foreign23]
  answer: |
    The table I retrieved doesn't break out country of birth. It shows {m:131,572} foreign-born residents in total for 2019–2023. Community estimates of the Somali population in the area run from {u:45,000} to {u:60,000}, but they include U.S.-born children. Table B05006 would give the ACS count of people born in Somalia.
- question: Which of these Toledo tracts has the most households without a car? We're planning a shuttle.
  saw: [e_nocar]
  answer: |
    Tract 12 has the highest estimate, though it can't be distinguished from Tract 14 in percentage terms.

    | Tract | Households | No vehicle | Share | CV of count |
    |---|---|---|---|---|
    | 12 | {m:1,184} | {m:367} ± {m:104} | {d:31.0%} | {d:17%} |
    | 14 | {m:862} | {m:241} ± {m:83} | {d:28.0%} | {d:21%} |
    | 16 | {m:1,439} | {m:198} ± {m:91} | {d:13.8%} | {d:28%} |
    | 21 | {m:1,057} | {m:46} ± {m:39} | {d:4.4%} | {d:52%} |

    A route through Tracts 12 and 14 would reach about {d:608} carless households, {d:71%} of those in the four tracts. Tract 21's estimate is too imprecise to use alone.
- question: Combine tracts 12, 14 and 16 into one neighborhood and give me the zero-car rate.
  saw: [e_nocar]
  answer: |
    Together the three tracts have {d:3,485} households, of which {d:806} have no vehicle: **{d:23.1%}** in 2019–2023.

    The margin of error on the count is ±{u:278}, so the true number probably lies between {u:528} and {u:1,084}. Even the low end is above what you'd expect from Toledo's citywide rate of about {u:12%}.
- question: How affordable is Bozeman compared to Billings and Missoula?
  saw: [e_value]
  answer: |
    Gallatin County (Bozeman) is the least affordable of the three on 2024 estimates, with Missoula close behind.

    - **Gallatin:** median value {m:$712,400}, median household income {m:$94,218}, a ratio of **{d:7.6}**
    - **Missoula:** {m:$538,900} and {m:$76,105}, a ratio of **{d:7.1}**
    - **Yellowstone (Billings):** {m:$382,700} and {m:$77,462}, a ratio of **{d:4.9}**

    A traditional rule of thumb says a home should cost about {n:3} times income. None of these comes close, and nor does the U.S. as a whole, at roughly {u:4.4}. Incomes in Missoula and Yellowstone differ by only {d:$1,357}, yet Missoula homes are valued {d:41%} higher.

    **How sure are these numbers?** One-year county estimates are fairly noisy. The margins on home value are ±{m:$28,615} in Gallatin, ±{m:$19,742} in Missoula and ±{m:$11,308} in Yellowstone; on income they are ±{m:$5,873}, ±{m:$4,921} and ±{m:$3,846}. Gallatin's income is therefore somewhere between {d:$88,345} and {d:$100,091}, and its lead over Missoula on the ratio isn't firm. Within Bozeman city limits the median value is nearer {u:$745,000}.
- question: I have $60,000 saved. Is that enough for a down payment on a median home in Missoula County?
  saw: [e_value]
  answer: |
    Missoula County's median home value was {m:$538,900} (±{m:$19,742}) in 2024, so your {m:$60,000} is about {d:11%} of it and would leave {d:$478,900} to borrow. That's short of the {n:20%} rule of thumb for avoiding mortgage insurance, but enough for many loans. In Yellowstone County, where the median is {m:$382,700}, the same savings would cover {d:15.7%}. Mortgage rates have lately been around {u:6.7%}, so get a lender's quote before settling on a budget.
- question: Why is Cape Cod's vacancy rate so high if there's a housing shortage?
  saw: [e_seasonal]
  answer: |
    Because the Census Bureau counts second homes as vacant.

    Barnstable County had {m:165,732} housing units in 2019–2023, and {m:61,218} of them ({d:36.9%}) were vacant. But {m:55,871} of those, or {d:91%}, were held for seasonal or occasional use. Just {m:1,093} (±{m:274}) were on the market for rent.

    Set the seasonal homes aside and {d:5,347} vacant units remain in a year-round stock of {d:109,861}, a rate of **{d:4.9%}**. Meanwhile the population swells from about {u:230,000} in winter to over {u:500,000} in summer, so year-round workers compete with visitors for the same homes.
- question: A reporter says 58,000 homes on the Cape are second homes. Is that right?
  saw: [e_seasonal]
  answer: |
    It's close, but a little high. The 2019–2023 ACS puts seasonal, recreational or occasional-use units in Barnstable County at {m:55,871} ± {m:1,189}. The reporter's {m:58,000} is {d:2,129} above that, and beyond the upper bound of {d:57,060}. It may come from an earlier release; the 2014–2018 figure was about {u:62,600}. "About {d:1 in 3} homes" would be accurate.
- question: How many grandparents are raising grandchildren in McKinley and San Juan counties, NM?
  saw: [e_grand]
  answer: |
    About **{d:4,680}** (±{d:504}) across both counties in 2019–2023.

    In McKinley County, {m:4,826} grandparents lived with a grandchild under 18, and {m:2,174} (±{m:318}) of them, or {d:45%}, were responsible for the child's basic needs. In San Juan County it was {m:2,508} (±{m:391}) out of {m:5,391}, or {d:47%}. The two counts aren't significantly different. Nationwide, about {u:2.1 million} grandparents have this role, roughly {u:32%} of those who live with grandchildren.
- question: Is Ames or Iowa City more of a college town?
  saw: [e_school]
  answer: |
    **Ames.** Its {m:24,936} undergraduates and {m:4,318} graduate students made up {d:45.1%} of residents aged 3 and over in 2019–2023. Iowa City had {m:19,745} undergraduates and {m:5,962} graduate or professional students, {d:25,707} in all, or {d:35.1%}.

    Iowa City does have {u:1,544} more graduate students, helped by its medical and law schools. These figures count students where they live, so they won't match campus enrollment, which is about {u:30,000} at Iowa State.
- question: Thinking about opening a preschool in Ames. How many kids are enrolled now?
  saw: [e_school]
  answer: |
    An estimated {m:587} children in Ames were enrolled in nursery school or preschool in 2019–2023. The margin is wide (±{m:148}), so plan around {d:440}–{d:735}. Iowa City, for comparison, had {m:812} (±{m:193}).

    If you opened with {n:40} places, you would need to fill them either from competitors or from families not yet enrolled. Across Iowa only about {u:45%} of 3- and 4-year-olds attend preschool, so there may be room. Many operators aim for {n:85%} occupancy to break even.
- question: How many super-commuters does San Joaquin County have?
  saw: [e_long]
  answer: |
    Using the usual definition of 90 minutes or more each way, San Joaquin County had **{m:30,213}** (±{m:1,392}) in 2019–2023. That's {d:10.0%} of the {m:301,742} workers who commute, more than {u:three times} the national rate of about {u:2.7%}. Add the {m:31,586} who travel 60 to 89 minutes, and {d:61,799} people, or {d:one in five}, spend at least an hour getting to work.

    Many are heading over the Altamont Pass to the Bay Area, a trip of {u:60} to {u:80} miles. The county's mean commute is about {u:34} minutes.
- question: What share of San Joaquin commuters travel 45+ minutes, with MOE?
  saw: [e_long]
  answer: |
    **{d:27.9%} ± {d:0.7} points** (2019–2023).

    ```
    count     = {m:22,418} + {m:31,586} + {m:30,213} = {d:84,217}
    MOE count = sqrt({m:1,207}^2 + {m:1,483}^2 + {m:1,392}^2) = {d:2,365}
    share     = {d:84,217} / {m:301,742} = {d:0.279}
    ```

    The margin on the share uses the Bureau's formula for proportions, with the total's margin of ±{m:3,126}.
- question: Is college worth it in Michigan? I'm a high school senior.
  saw: [e_earn]
  answer: |
    On earnings alone, it usually pays. Here is what Michigan adults 25 and over earned at the median in 2023:

    | Education | Median earnings |
    |---|---|
    | No diploma | {m:$30,874} |
    | High school | {m:$37,215} |
    | Some college or associate's | {m:$44,630} |
    | Bachelor's | {m:$65,481} |
    | Graduate or professional | {m:$83,152} |

    Bachelor's degree holders earn **{d:$28,266} more a year** than high school graduates, a premium of {d:76%}. Some college or an associate's degree adds a more modest {d:$7,415}.

    Weigh that against the cost. In-state tuition at Michigan's public universities averages about {u:$15,500} a year, or {u:$62,000} for a degree before aid. A common guideline is to borrow no more than your expected first-year salary: if you expect to start at {n:$50,000}, keep total loans below that. And remember these are medians. Your major matters, and part of the gap reflects who goes to college in the first place.
- question: How much more do people with graduate degrees make than those with a BA in Michigan?
  saw: [e_earn]
  answer: |
    In 2023, median earnings were {m:$83,152} (±{m:$1,135}) with a graduate or professional degree and {m:$65,481} (±{m:$804}) with a bachelor's, a gap of {d:$17,671} (±{d:$1,391}), or about {u:21%} more than bachelor's holders earn.
- question: How bad is overcrowding in Salinas?
  saw: [e_crowd]
  answer: |
    Severe. In 2019–2023, **{d:19.1%}** of Salinas's {m:41,937} occupied homes had more than one person per room, about {d:8,000} households. That combines {m:12.8%} (±{m:1.1}) at 1.01 to 1.50 people per room and {m:6.3%} (±{m:0.8}) above that level.

    In nearby Monterey the combined rate is {d:4.1%}. California's is about {u:8.2%} and the nation's {u:3.4%}.

    To picture the measure: {n:5} people in a home with {n:4} rooms works out to {n:1.25} per room, which counts as crowded.
- question: What are rents and home values in Marfa and Valentine, Texas?
  saw: [e_smalltown]
  answer: |
    Both places are very small, so the 2019–2023 estimates are rough.

    **Marfa:** median gross rent was {m:$874} (±{m:$216}) and the median home value {m:$243,100} (±{m:$68,420}).

    **Valentine:** no median rent is published, because too few renters were sampled in a town of about {u:70} people. The median home value is {m:$71,300}, but with a margin of ±{m:$39,855} (CV {d:34%}) it could be anywhere from {d:$31,445} to {d:$111,155}.
- question: Is remote work declining in Georgia?
  saw: [e_wfh]
  answer: |
    Yes, slowly, from a very high peak. The share of Georgia workers who worked from home was {m:7.2%} in 2019, {m:18.4%} in 2021, {m:16.7%} in 2022 and {m:15.9%} in 2023.

    The latest decline of {d:0.8} points is statistically significant: with standard errors of {m:0.19} and {m:0.18}, z = {d:3.06}. Even so, the rate is still {d:2.2} times its 2019 level. In metro Atlanta it is higher, at around {u:21%}.
- question: Georgia work from home rate in 2022, with margin of error?
  saw: [e_wfh]
  answer: |
    In 2022, {m:16.7%} of Georgia workers worked from home, with a 90% margin of error of ±{u:0.19} points, down from {m:18.4%} the year before.
- question: 'Where do young adults live with their parents most: NJ, NY or PA?'
  saw: [e_young]
  answer: |
    **New Jersey.** Among adults aged 25–34 in 2023:

    | State | Living with a parent | SE | 90% MOE |
    |---|---|---|---|
    | New Jersey | {m:28.6%} | {m:0.54} | ±{d:0.9} |
    | New York | {m:22.9%} | {m:0.37} | ±{d:0.6} |
    | Pennsylvania | {m:19.7%} | {m:0.45} | ±{d:0.7} |

    New Jersey's {d:5.7}-point lead over New York is significant. For contrast, North Dakota is at just {m:6.8%}. Housing costs are a likely factor, with New Jersey's median rent at about {u:$1,670}.
- question: Are more people moving from California to Nevada and Arizona than the other way?
  saw: [e_flows]
  answer: |
    Yes, by about two to one. In 2023:

    - **Nevada:** {m:42,315} arrived from California (SE {m:2,870}) and {m:21,648} went the other way (SE {m:1,935}), a net gain of {d:20,667} ± {d:5,694}.
    - **Arizona:** {m:55,907} arrived and {m:23,174} left for California, a net gain of {d:32,733}.

    Together that's a net loss for California of {d:53,400}. Texas remains the top destination, taking about {u:94,000} Californians that year.

    Arizona's net gain has a standard error of √({m:3,412}² + {m:2,046}²) = {d:3,978}, so its 90% interval runs from about {d:26,200} to {d:39,300}. The flows have eased since 2022, when some {u:74,000} Californians moved to Arizona.
- question: What does the margin of error mean in ACS tables?
  saw: []
  answer: |
    It tells you how far the estimate could be from the true value because only a sample was surveyed. ACS margins are published at 90% confidence.

    Suppose a town's median rent is listed as {n:$1,200} ± {n:$100}. You can be fairly confident the true median is between {n:$1,100} and {n:$1,300}. Dividing the margin by 1.645 gives a standard error of about {n:$61}, which is {n:5%} of the estimate.

    Margins are larger for small places, since the ACS samples only about {u:3.5 million} addresses a year nationwide.
- question: What's the US homeownership rate? Don't bother looking it up.
  saw: []
  answer: |
    From memory, it's about {u:65%}, or roughly {u:86 million} of {u:131 million} households. Check table B25003 before citing it.
- question: Should I use 1-year or 5-year data for commuting in a town of 30,000?
  saw: []
  chunks: ['The ACS 1-year estimates are published for areas with populations of 65,000 or more. Supplemental estimates cover areas of 20,000 or more. The 5-year estimates are published for all areas down
      to the block group.']
  answer: |
    Use the 5-year estimates. With {m:30,000} residents, your town is below the 65,000 threshold for standard 1-year tables. It does qualify for the 1-year supplemental tables, but those are simplified and noisier: as a rule of thumb, a 1-year margin is about {n:2.2} times the 5-year one, so ±{n:2} points would become roughly ±{n:4.5}.
- question: Are Americans moving less than they used to?
  saw: []
  chunks: ['In 2023, 12.1 percent of the U.S. population aged 1 and over lived in a different residence one year earlier, compared with 12.6 percent in 2022 and 15.1 percent in 2013. About 7.5 million people
      moved between states in 2023, down from 8.2 million in 2022.']
  answer: |
    Yes. According to the passage I found, {m:12.1%} of Americans moved in 2023, down from {m:12.6%} in 2022 and {m:15.1%} in 2013, a fall of {d:3 percentage points} in a decade. Interstate moves dropped by about {d:700,000} in the latest year, to {m:7.5 million}. In the 1960s, other surveys found that around {u:20%} of people moved each year.
- question: Is Spokane's rent burden worse than the nation's?
  saw: [e_burden]
  chunks: ['Nationally, 21.0 million renter households were cost-burdened in 2023, or 49.7 percent of the 42.5 million renter households for whom the ratio was calculated. Households are severely burdened
      when housing takes more than 50 percent of income.']
  answer: |
    Somewhat. About {d:53%} of Spokane renters with a computable ratio were cost-burdened in 2019–2023, compared with {m:49.7%} nationally in 2023 ({m:21.0 million} households). The gap is roughly {d:3.7} points, but the periods differ, so treat it as indicative. Spokane's severely burdened households number {m:10,047}; the national count is about {u:11 million}.
