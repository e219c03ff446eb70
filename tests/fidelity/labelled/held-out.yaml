# Model-written and model-labelled, without sight of the checker. Nothing is tuned on these.
results:
  f_puget23:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['King County, Washington', '120824', '1873', '53', '033']
    - ['Pierce County, Washington', '95561', '2214', '53', '053']
    - ['Snohomish County, Washington', '104083', '2690', '53', '061']
    labels: {B19013_001E: Median household income in the past 12 months (in 2023 inflation-adjusted dollars)}
    source: {vintage: 2023, product: acs1, period: '2023'}
  f_puget19:
    data:
    - [NAME, B19013_001E, B19013_001M, state, county]
    - ['King County, Washington', '102594', '1702', '53', '033']
    - ['Pierce County, Washington', '79243', '1688', '53', '053']
    - ['Snohomish County, Washington', '89260', '2105', '53', '061']
    labels: {B19013_001E: Median household income in the past 12 months (in 2019 inflation-adjusted dollars)}
    source: {vintage: 2019, product: acs1, period: '2019'}
  f_newengland:
    data:
    - [NAME, S1701_C02_001E, S1701_C02_001M, S1701_C03_001E, S1701_C03_001M, S1701_C03_002E, S1701_C03_002M, state]
    - [Connecticut, '363412', '15230', '10.3', '0.4', '13.3', '1.1', 09]
    - [Maine, '141877', '8914', '10.4', '0.7', '12.6', '1.8', '23']
    - [Massachusetts, '704655', '20876', '10.4', '0.3', '12.4', '0.8', '25']
    - [New Hampshire, '98214', '7642', '7.2', '0.6', '8.1', '1.5', '33']
    - [Rhode Island, '114093', '9951', '10.8', '0.9', '13.7', '2.6', '44']
    - [Vermont, '60528', '5107', '9.7', '0.8', '9.2', '2.1', '50']
    labels: {S1701_C02_001E: Below poverty level!!Population for whom poverty status is determined, S1701_C03_001E: Percent below poverty level!!Population for whom poverty status is determined, S1701_C03_002E: Percent
        below poverty level!!Under 18 years}
    source: {vintage: 2023, product: acs1/subject, period: '2023'}
  f_bronx:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county, tract]
    - [Census Tract 23; Bronx County; New York, '4412', '538', '2197', '461', '36', '005', '002300']
    - [Census Tract 25; Bronx County; New York, '5386', '671', '2043', '512', '36', '005', '002500']
    - [Census Tract 27.01; Bronx County; New York, '2961', '402', '1498', '347', '36', '005', '002701']
    labels: {B17001_001E: Population for whom poverty status is determined, B17001_002E: Income in the past 12 months below poverty level}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_vt:
    data:
    - [NAME, B01003_001E, B01003_001M, B19013_001E, B19013_001M, state, place]
    - ['Montpelier city, Vermont', '8038', '27', '79175', '8412', '50', '46000']
    - ['Barre city, Vermont', '8461', '31', '53288', '7165', '50', '03175']
    - ['Vergennes city, Vermont', '2565', '19', '71042', '14930', '50', '74650']
    labels: {B01003_001E: Total population, B19013_001E: Median household income in the past 12 months (in 2023 inflation-adjusted dollars)}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_fresno:
    data:
    - [NAME, DP03_0062E, DP03_0062M, DP03_0063E, DP03_0063M, DP03_0088E, DP03_0088M, DP03_0128PE, DP03_0128PM, DP03_0074PE, DP03_0074PM, state, county]
    - ['Fresno County, California', '71897', '2146', '98413', '2735', '32166', '884', '17.7', '1.2', '21.4', '1.1', '06', 019]
    - ['Kern County, California', '66234', '2581', '91058', '3012', '29345', '951', '19.0', '1.4', '19.8', '1.3', '06', 029]
    labels: {DP03_0062E: Median household income (dollars), DP03_0063E: Mean household income (dollars), DP03_0088E: Per capita income (dollars), DP03_0128PE: Percent below poverty level!!All people, DP03_0074PE: Percent
        of households with Food Stamp/SNAP benefits}
    source: {vintage: 2023, product: acs1/profile, period: '2023'}
  f_oregon:
  - {area: Oregon, year: 2019, measure: poverty rate (percent), estimate: 11.4, se: 0.24}
  - {area: Oregon, year: 2021, measure: poverty rate (percent), estimate: 12.2, se: 0.27}
  - {area: Oregon, year: 2022, measure: poverty rate (percent), estimate: 12.1, se: 0.25}
  - {area: Oregon, year: 2023, measure: poverty rate (percent), estimate: 12.3, se: 0.26}
  f_prov:
    data:
    - [NAME, B19001_001E, B19001_001M, B19001_002E, B19001_002M, B19001_003E, B19001_003M, B19001_004E, B19001_004M, B19001_005E, B19001_005M, B19001_016E, B19001_016M, B19001_017E, B19001_017M, state,
      place]
    - ['Providence city, Rhode Island', '69842', '1204', '5931', '688', '5217', '602', '3108', '471', '2764', '455', '5122', '563', '7385', '611', '44', '59000']
    labels: {B19001_001E: Total households, B19001_002E: 'Less than $10,000', B19001_003E: '$10,000 to $14,999', B19001_004E: '$15,000 to $19,999', B19001_005E: '$20,000 to $24,999', B19001_016E: '$150,000
        to $199,999', B19001_017E: '$200,000 or more'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_mt:
    data:
    - [NAME, B19013_001E, B19013_001M, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, county]
    - ['Petroleum County, Montana', '58750', '19842', '431', '96', '47', '31', '30', 069]
    - ['Treasure County, Montana', '66406', '11275', '702', '108', '58', '29', '30', '103']
    - ['Gallatin County, Montana', '87454', '2618', '117206', '412', '12541', '1187', '30', '031']
    labels: {B19013_001E: Median household income in the past 12 months (in 2023 inflation-adjusted dollars), B17001_001E: Population for whom poverty status is determined, B17001_002E: Income in the past
        12 months below poverty level}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_boise23:
    data:
    - [NAME, B01003_001E, B01003_001M, state, place]
    - ['Boise City city, Idaho', '235701', '84', '16', 08830]
    - ['Meridian city, Idaho', '124865', '67', '16', '52120']
    - ['Nampa city, Idaho', '106289', '73', '16', '56260']
    labels: {B01003_001E: Total population}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_boise18:
    data:
    - [NAME, B01003_001E, B01003_001M, state, place]
    - ['Boise City city, Idaho', '224300', '91', '16', 08830]
    - ['Meridian city, Idaho', '97008', '58', '16', '52120']
    - ['Nampa city, Idaho', '91663', '79', '16', '56260']
    labels: {B01003_001E: Total population}
    source: {vintage: 2018, product: acs5, period: 2014-2018}
  f_nm:
    data:
    - [NAME, S1701_C01_001E, S1701_C01_001M, S1701_C03_001E, S1701_C03_001M, S1701_C03_002E, S1701_C03_002M, S1701_C03_010E, S1701_C03_010M, state, county]
    - ['McKinley County, New Mexico', '71348', '214', '33.6', '2.3', '42.1', '4.0', '26.8', '3.1', '35', '031']
    - ['Los Alamos County, New Mexico', '19152', '63', '3.7', '1.1', '2.9', '2.0', '4.6', '1.9', '35', 028]
    - ['Santa Fe County, New Mexico', '151930', '388', '12.2', '0.9', '17.5', '2.7', '9.4', '1.2', '35', 049]
    labels: {S1701_C01_001E: Total!!Population for whom poverty status is determined, S1701_C03_001E: Percent below poverty level, S1701_C03_002E: Percent below poverty level!!Under 18 years, S1701_C03_010E: Percent
        below poverty level!!65 years and over}
    source: {vintage: 2022, product: acs5/subject, period: 2018-2022}
  f_nj:
    data:
    - [NAME, B19013_001E, B19013_001M, state, place]
    - ['Newark city, New Jersey', '48416', '1932', '34', '51000']
    - ['Jersey City city, New Jersey', '94813', '2874', '34', '36000']
    - ['Hoboken city, New Jersey', '176943', '8216', '34', '32250']
    - ['Paterson city, New Jersey', '53766', '2751', '34', '57000']
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_denver:
    data:
    - [NAME, B19013_001E, B19013_001M, B11001_001E, B11001_001M, state, county, tract]
    - [Census Tract 8; Denver County; Colorado, '21346', '6918', '612', '88', 08, '031', 000800]
    - [Census Tract 6; Denver County; Colorado, '88125', '17403', '1734', '196', 08, '031', '000600']
    - [Census Tract 39.01; Denver County; Colorado, '250001', '-333333333', '1582', '141', 08, '031', 003901]
    - [Census Tract 9800.01; Denver County; Colorado, '-666666666', '-222222222', '0', '13', 08, '031', '980001']
    labels: {B19013_001E: Median household income in the past 12 months (in 2023 inflation-adjusted dollars), B11001_001E: Total households}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_nv:
    data:
    - [NAME, DP05_0001E, DP05_0001M, DP05_0018E, DP05_0018M, DP05_0024E, DP05_0024M, DP05_0024PE, DP05_0024PM, state, county]
    - ['Clark County, Nevada', '2398871', '-555555555', '38.9', '0.2', '393415', '1126', '16.4', '0.1', '32', '003']
    - ['Washoe County, Nevada', '507280', '-555555555', '39.6', '0.3', '93847', '642', '18.5', '0.1', '32', '031']
    labels: {DP05_0001E: Total population, DP05_0018E: Median age (years), DP05_0024E: 65 years and over, DP05_0024PE: Percent 65 years and over}
    source: {vintage: 2024, product: acs1/profile, period: '2024'}
  f_philly:
    data:
    - [NAME, B19013H_001E, B19013H_001M, B19013B_001E, B19013B_001M, B19013I_001E, B19013I_001M, B19013D_001E, B19013D_001M, state, place]
    - ['Philadelphia city, Pennsylvania', '84317', '3126', '45208', '2340', '48671', '4815', '69954', '7402', '42', '60000']
    labels: {B19013H_001E: 'Median household income (White alone, not Hispanic or Latino householder)', B19013B_001E: Median household income (Black alone householder), B19013I_001E: Median household income
        (Hispanic or Latino householder), B19013D_001E: Median household income (Asian alone householder)}
    source: {vintage: 2023, product: acs1, period: '2023'}
  f_ak:
  - {area: Anchorage Municipality, period: 2019-2023, measure: per capita income (dollars), estimate: 49338, se: 612}
  - {area: Bethel Census Area, period: 2019-2023, measure: per capita income (dollars), estimate: 24917, se: 803}
  - {area: Kusilvak Census Area, period: 2019-2023, measure: per capita income (dollars), estimate: 17462, se: 745}
  - {area: Juneau City and Borough, period: 2019-2023, measure: per capita income (dollars), estimate: 52106, se: 1388}
  f_hi:
    data:
    - [NAME, C17002_001E, C17002_001M, C17002_002E, C17002_002M, C17002_003E, C17002_003M, C17002_008E, C17002_008M, state, county]
    - ['Hawaii County, Hawaii', '199436', '421', '14872', '1503', '15118', '1642', '136205', '2874', '15', '001']
    - ['Maui County, Hawaii', '162318', '305', '7954', '1011', '7106', '987', '126771', '2210', '15', 009]
    labels: {C17002_001E: Total, C17002_002E: 'Ratio of income to poverty level: Under .50', C17002_003E: .50 to .99, C17002_008E: 2.00 and over}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_gini:
    data:
    - [NAME, B19083_001E, B19083_001M, state]
    - [New York, '0.5162', '0.0027', '36']
    - [Connecticut, '0.4987', '0.0058', 09]
    - [Utah, '0.4283', '0.0061', '49']
    - [California, '0.4869', '0.0019', '06']
    labels: {B19083_001E: Gini Index}
    source: {vintage: 2023, product: acs1, period: '2023'}
  f_buf23:
    data:
    - [NAME, S1701_C03_001E, S1701_C03_001M, S1701_C03_002E, S1701_C03_002M, state, place]
    - ['Buffalo city, New York', '27.4', '1.2', '39.8', '2.9', '36', '11000']
    - ['Rochester city, New York', '27.2', '1.3', '41.3', '3.1', '36', '63000']
    - ['Syracuse city, New York', '29.6', '1.5', '45.6', '3.7', '36', '73000']
    labels: {S1701_C03_001E: Percent below poverty level, S1701_C03_002E: Percent below poverty level!!Under 18 years}
    source: {vintage: 2023, product: acs5/subject, period: 2019-2023}
  f_buf18:
    data:
    - [NAME, S1701_C03_001E, S1701_C03_001M, S1701_C03_002E, S1701_C03_002M, state, place]
    - ['Buffalo city, New York', '30.3', '1.0', '46.1', '2.2', '36', '11000']
    - ['Rochester city, New York', '32.6', '1.1', '50.8', '2.4', '36', '63000']
    - ['Syracuse city, New York', '31.9', '1.4', '46.7', '3.0', '36', '73000']
    labels: {S1701_C03_001E: Percent below poverty level, S1701_C03_002E: Percent below poverty level!!Under 18 years}
    source: {vintage: 2018, product: acs5/subject, period: 2014-2018}
  f_ut:
    data:
    - [NAME, B20017_002E, B20017_002M, B20017_003E, B20017_003M, B20017_005E, B20017_005M, B20017_006E, B20017_006M, state]
    - [Utah, '55214', '812', '68473', '1045', '32086', '590', '50119', '703', '49']
    labels: {B20017_002E: 'Median earnings, male', B20017_003E: 'Median earnings, male, full-time year-round', B20017_005E: 'Median earnings, female', B20017_006E: 'Median earnings, female, full-time year-round'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  f_az:
    data:
    - [NAME, B17001_001E, B17001_001M, B17001_002E, B17001_002M, state, place]
    - ['Ajo CDP, Arizona', '2874', '391', '716', '254', '04', 00870]
    - ['Sells CDP, Arizona', '2213', '447', '1049', '362', '04', '65490']
    - ['Arivaca CDP, Arizona', '588', '207', '94', '88', '04', '03320']
    labels: {B17001_001E: Population for whom poverty status is determined, B17001_002E: Income in the past 12 months below poverty level}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_me:
  - {area: 'Aroostook County, Maine', period: 2014-2018, measure: median household income, dollar_year: 2023, estimate: 48912, se: 874}
  - {area: 'Aroostook County, Maine', period: 2019-2023, measure: median household income, dollar_year: 2023, estimate: 54254, se: 1032}
  - {area: 'Cumberland County, Maine', period: 2014-2018, measure: median household income, dollar_year: 2023, estimate: 84870, se: 905}
  - {area: 'Cumberland County, Maine', period: 2019-2023, measure: median household income, dollar_year: 2023, estimate: 92983, se: 1141}
  f_wy:
    data:
    - [NAME, S1901_C01_001E, S1901_C01_001M, S1901_C01_011E, S1901_C01_011M, S1901_C01_012E, S1901_C01_012M, S1901_C01_013E, S1901_C01_013M, state, county]
    - ['Teton County, Wyoming', '9847', '512', '26.3', '3.8', '112681', '11406', '194527', '26118', '56', 039]
    - ['Albany County, Wyoming', '17162', '438', '5.9', '1.4', '59881', '4270', '81346', '5093', '56', '001']
    labels: {S1901_C01_001E: Households!!Total, S1901_C01_011E: 'Households!!Percent $200,000 or more', S1901_C01_012E: Households!!Median income (dollars), S1901_C01_013E: Households!!Mean income (dollars)}
    source: {vintage: 2023, product: acs5/subject, period: 2019-2023}
  f_oak:
    data:
    - [NAME, B01003_001E, B01003_001M, B19301_001E, B19301_001M, state, county, tract]
    - [Census Tract 4088; Alameda County; California, '7218', '864', '21473', '3356', '06', '001', '408800']
    - [Census Tract 4089; Alameda County; California, '3547', '529', '24906', '4718', '06', '001', '408900']
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_pop_states:
    data:
    - [NAME, B01003_001E, B01003_001M, state]
    - [California, '39431263', '-555555555', '06']
    - [Washington, '7958180', '-555555555', '53']
    - [Oregon, '4272371', '-555555555', '41']
    labels: {B01003_001E: Total population}
    source: {vintage: 2024, product: acs1, period: '2024'}
  f_lowell:
    data:
    - [NAME, B17010_001E, B17010_001M, B17010_002E, B17010_002M, state, place]
    - ['Lowell city, Massachusetts', '25318', '902', '3064', '498', '25', '37000']
    - ['Lawrence city, Massachusetts', '20746', '811', '3485', '547', '25', '34550']
    labels: {B17010_001E: Total families, B17010_002E: Families with income below poverty level}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_nh1:
    data:
    - [NAME, B19013_001E, B19013_001M, state, place]
    - ['Manchester city, New Hampshire', '81007', '5936', '33', '45140']
    labels: {B19013_001E: Median household income in the past 12 months (in 2023 inflation-adjusted dollars)}
    source: {vintage: 2023, product: acs1, period: '2023'}
  f_nh5:
    data:
    - [NAME, B19013_001E, B19013_001M, state, place]
    - ['Manchester city, New Hampshire', '77415', '2468', '33', '45140']
    labels: {B19013_001E: Median household income in the past 12 months (in 2023 inflation-adjusted dollars)}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  f_pa:
  - {area: 'Allegheny County, Pennsylvania', year: 2023, measure: people below poverty level, estimate: 139520, se: 5310}
  - {area: 'Erie County, Pennsylvania', year: 2023, measure: people below poverty level, estimate: 38764, se: 2655}
  - {area: 'Centre County, Pennsylvania', year: 2023, measure: people below poverty level, estimate: 24187, se: 1893}
  g_south_lf:
    data:
    - [NAME, DP03_0002PE, DP03_0002PM, DP03_0009PE, DP03_0009PM, state]
    - [Alabama, '58.1', '0.4', '4.0', '0.2', '01']
    - [Georgia, '63.7', '0.3', '4.4', '0.2', '13']
    - [Mississippi, '57.2', '0.5', '5.1', '0.4', '28']
    - [South Carolina, '60.6', '0.4', '4.5', '0.3', '45']
    - [Tennessee, '62.0', '0.3', '3.8', '0.2', '47']
    labels: {DP03_0002PE: Percent!!EMPLOYMENT STATUS!!Population 16 years and over!!In labor force, DP03_0009PE: Percent!!EMPLOYMENT STATUS!!Civilian labor force!!Unemployment Rate}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_wayne:
    data:
    - [NAME, B23025_001E, B23025_001M, B23025_003E, B23025_003M, B23025_004E, B23025_004M, B23025_005E, B23025_005M, B23025_007E, B23025_007M, state, county]
    - ['Wayne County, Michigan', '1385412', '2104', '826530', '7912', '765118', '8406', '61412', '4377', '558301', '7850', '26', '163']
    - ['Oakland County, Michigan', '1050874', '1688', '691245', '6530', '664902', '6811', '26343', '2745', '359217', '6472', '26', '125']
    labels: {B23025_001E: Total population 16 years and over, B23025_003E: 'In labor force: Civilian labor force', B23025_004E: 'Civilian labor force: Employed', B23025_005E: 'Civilian labor force: Unemployed',
      B23025_007E: Not in labor force}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_earn_sex:
    data:
    - [NAME, S2001_C03_013E, S2001_C03_013M, S2001_C05_013E, S2001_C05_013M, state]
    - [Indiana, '61874', '512', '48236', '604', '18']
    - [Michigan, '65310', '688', '52147', '431', '26']
    - [Ohio, '63492', '574', '51208', '326', '39']
    labels: {S2001_C03_013E: 'Male!!Median earnings (dollars) for full-time, year-round workers with earnings', S2001_C05_013E: 'Female!!Median earnings (dollars) for full-time, year-round workers with
        earnings'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_unins23:
    data:
    - [NAME, S2701_C05_001E, S2701_C05_001M, S2701_C04_001E, S2701_C04_001M, state]
    - [Arkansas, '8.9', '0.4', '268415', '12230', '05']
    - [Louisiana, '6.9', '0.3', '308672', '13904', '22']
    - [Missouri, '7.5', '0.2', '457390', '14518', '29']
    - [Oklahoma, '11.4', '0.3', '453127', '11846', '40']
    - [Texas, '16.4', '0.2', '4921806', '58744', '48']
    labels: {S2701_C05_001E: Percent Uninsured!!Civilian noninstitutionalized population, S2701_C04_001E: Uninsured!!Civilian noninstitutionalized population}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_unins19:
    data:
    - [NAME, S2701_C05_001E, S2701_C05_001M, S2701_C04_001E, S2701_C04_001M, state]
    - [Arkansas, '9.1', '0.4', '270958', '11472', '05']
    - [Louisiana, '8.9', '0.3', '404213', '14687', '22']
    - [Missouri, '10.0', '0.3', '603844', '16935', '29']
    - [Oklahoma, '14.3', '0.3', '553261', '12309', '40']
    - [Texas, '18.4', '0.2', '5233960', '61208', '48']
    labels: {S2701_C05_001E: Percent Uninsured!!Civilian noninstitutionalized population, S2701_C04_001E: Uninsured!!Civilian noninstitutionalized population}
    source: {vintage: 2019, product: acs1, period: '2019'}
  g_harris:
    data:
    - [NAME, C16001_001E, C16001_001M, C16001_002E, C16001_002M, C16001_003E, C16001_003M, C16001_005E, C16001_005M, C16001_021E, C16001_021M, C16001_024E, C16001_024M, C16001_026E, C16001_026M, state,
      county]
    - ['Harris County, Texas', '4428615', '214', '2441370', '11862', '1558204', '9107', '718536', '10455', '51873', '2964', '88412', '4138', '51096', '2781', '48', '201']
    labels: {C16001_001E: Total population 5 years and over, C16001_002E: Speak only English, C16001_003E: Spanish, C16001_005E: 'Spanish: Speak English less than "very well"', C16001_021E: 'Chinese (incl.
        Mandarin, Cantonese)', C16001_024E: Vietnamese, C16001_026E: 'Vietnamese: Speak English less than "very well"'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_lang_places:
    data:
    - [NAME, DP02_0114PE, DP02_0114PM, DP02_0115PE, DP02_0115PM, state, place]
    - ['Springdale city, Arkansas', '43.6', '2.1', '22.4', '1.7', '05', '66080']
    - ['Hialeah city, Florida', '92.7', '0.7', '57.3', '1.2', '12', '30000']
    - ['Dearborn city, Michigan', '52.8', '1.9', '18.1', '1.3', '26', '21000']
    - ['Laredo city, Texas', '88.2', '0.9', '35.6', '1.1', '48', '41464']
    labels: {DP02_0114PE: Percent!!LANGUAGE SPOKEN AT HOME!!Population 5 years and over!!Language other than English, DP02_0115PE: Percent!!LANGUAGE SPOKEN AT HOME!!Language other than English!!Speak English
        less than "very well"}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_fl_age:
    data:
    - [NAME, B01002_001E, B01002_001M, state, county]
    - ['Alachua County, Florida', '32.4', '0.2', '12', '001']
    - ['Charlotte County, Florida', '60.3', '0.2', '12', '015']
    - ['Leon County, Florida', '31.8', '0.1', '12', '073']
    - ['Orange County, Florida', '36.1', '0.1', '12', 095]
    - ['Sumter County, Florida', '68.4', '0.3', '12', '119']
    labels: {B01002_001E: 'Median age: Total'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_iowa23:
    data:
    - [NAME, S0101_C01_001E, S0101_C01_001M, S0101_C01_030E, S0101_C01_030M, S0101_C01_022E, S0101_C01_022M, S0101_C01_032E, S0101_C01_032M, state]
    - [Iowa, '3207004', '-555555555', '596318', '1742', '725106', '1985', '39.1', '0.2', '19']
    - [Nebraska, '1978379', '-555555555', '339852', '1210', '479633', '1304', '37.4', '0.2', '31']
    labels: {S0101_C01_001E: Total population, S0101_C01_030E: Total!!65 years and over, S0101_C01_022E: Total!!Under 18 years, S0101_C01_032E: Median age (years)}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_iowa17:
    data:
    - [NAME, S0101_C01_001E, S0101_C01_001M, S0101_C01_030E, S0101_C01_030M, S0101_C01_022E, S0101_C01_022M, S0101_C01_032E, S0101_C01_032M, state]
    - [Iowa, '3145711', '-555555555', '525486', '1593', '731482', '2046', '38.3', '0.1', '19']
    - [Nebraska, '1920076', '-555555555', '294617', '1088', '475190', '1422', '36.5', '0.2', '31']
    labels: {S0101_C01_001E: Total population, S0101_C01_030E: Total!!65 years and over, S0101_C01_022E: Total!!Under 18 years, S0101_C01_032E: Median age (years)}
    source: {vintage: 2017, product: acs1, period: '2017'}
  g_shelby_tracts:
    data:
    - [NAME, B23025_003E, B23025_003M, B23025_005E, B23025_005M, state, county, tract]
    - [Census Tract 4; Shelby County; Tennessee, '612', '148', '131', '72', '47', '157', '000400']
    - [Census Tract 6; Shelby County; Tennessee, '784', '193', '118', '64', '47', '157', '000600']
    - [Census Tract 7; Shelby County; Tennessee, '1746', '322', '243', '109', '47', '157', '000700']
    - [Census Tract 16; Shelby County; Tennessee, '2135', '287', '47', '38', '47', '157', '001600']
    labels: {B23025_003E: Civilian labor force, B23025_005E: Unemployed}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_ks_lep:
    data:
    - [NAME, C16002_001E, C16002_001M, C16002_004E, C16002_004M, state, county]
    - ['Finney County, Kansas', '12684', '296', '1247', '268', '20', '055']
    - ['Ford County, Kansas', '11392', '251', '1563', '284', '20', '057']
    - ['Seward County, Kansas', '7218', '233', '1106', '221', '20', '175']
    labels: {C16002_001E: Total households, C16002_004E: 'Spanish: Limited English speaking household'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_ky_edu:
    data:
    - [NAME, B20004_001E, B20004_001M, B20004_002E, B20004_002M, B20004_003E, B20004_003M, B20004_004E, B20004_004M, B20004_005E, B20004_005M, B20004_006E, B20004_006M, state]
    - [Kentucky, '46318', '472', '30764', '1135', '37205', '498', '42871', '716', '58946', '1082', '68533', '1347', '21']
    labels: {B20004_001E: 'Median earnings, population 25 years and over with earnings: Total', B20004_002E: Less than high school graduate, B20004_003E: High school graduate (includes equivalency), B20004_004E: Some
        college or associate's degree, B20004_005E: Bachelor's degree, B20004_006E: Graduate or professional degree}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_nc_trend:
  - {area: North Carolina, year: 2018, measure: 'percent uninsured, ages 19-64', estimate: 15.7, se: 0.17}
  - {area: North Carolina, year: 2019, measure: 'percent uninsured, ages 19-64', estimate: 16.4, se: 0.19}
  - {area: North Carolina, year: 2021, measure: 'percent uninsured, ages 19-64', estimate: 15.1, se: 0.18}
  - {area: North Carolina, year: 2022, measure: 'percent uninsured, ages 19-64', estimate: 13.5, se: 0.16}
  - {area: North Carolina, year: 2023, measure: 'percent uninsured, ages 19-64', estimate: 13.1, se: 0.15}
  g_wfh:
  - {area: 'Franklin County, Ohio', year: 2019, measure: percent of workers who worked from home, estimate: 5.3, se: 0.27}
  - {area: 'Franklin County, Ohio', year: 2023, measure: percent of workers who worked from home, estimate: 18.6, se: 0.46}
  - {area: 'Marion County, Indiana', year: 2019, measure: percent of workers who worked from home, estimate: 4.1, se: 0.31}
  - {area: 'Marion County, Indiana', year: 2023, measure: percent of workers who worked from home, estimate: 12.9, se: 0.52}
  g_mn_pums:
  - {area: Minnesota, period: 2019-2023, group: English only at home, measure: 'employment-population ratio, ages 25-54 (percent)', estimate: 86.4, se: 0.15, sample_n: 84217}
  - {area: Minnesota, period: 2019-2023, group: Spanish at home, measure: 'employment-population ratio, ages 25-54 (percent)', estimate: 79.8, se: 0.94, sample_n: 2736}
  - {area: Minnesota, period: 2019-2023, group: Hmong at home, measure: 'employment-population ratio, ages 25-54 (percent)', estimate: 81.5, se: 1.38, sample_n: 1042}
  - {area: Minnesota, period: 2019-2023, group: Somali at home, measure: 'employment-population ratio, ages 25-54 (percent)', estimate: 71.2, se: 2.21, sample_n: 583}
  g_ga_kids:
    data:
    - [NAME, B27010_002E, B27010_002M, B27010_017E, B27010_017M, state, county]
    - ['Cobb County, Georgia', '184327', '1146', '12908', '2874', '13', '067']
    - ['DeKalb County, Georgia', '179654', '1032', '15213', '3391', '13', 089]
    - ['Fulton County, Georgia', '234781', '1795', '10642', '2518', '13', '121']
    - ['Gwinnett County, Georgia', '268109', '1263', '26475', '4206', '13', '135']
    labels: {B27010_002E: Under 19 years, B27010_017E: 'Under 19 years: No health insurance coverage'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_elk23:
    data:
    - [NAME, DP03_0032E, DP03_0032M, DP03_0035E, DP03_0035M, DP03_0035PE, DP03_0035PM, state, county]
    - ['Elkhart County, Indiana', '98214', '1327', '35062', '1418', '35.7', '1.3', '18', 039]
    labels: {DP03_0032E: Civilian employed population 16 years and over, DP03_0035E: INDUSTRY!!Manufacturing, DP03_0035PE: Percent!!INDUSTRY!!Manufacturing}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_elk18:
    data:
    - [NAME, DP03_0032E, DP03_0032M, DP03_0035E, DP03_0035M, DP03_0035PE, DP03_0035PM, state, county]
    - ['Elkhart County, Indiana', '96537', '1085', '35815', '1196', '37.1', '1.1', '18', 039]
    labels: {DP03_0032E: Civilian employed population 16 years and over, DP03_0035E: INDUSTRY!!Manufacturing, DP03_0035PE: Percent!!INDUSTRY!!Manufacturing}
    source: {vintage: 2018, product: acs5, period: 2014-2018}
  g_tn_earn23:
    data:
    - [NAME, B20002_001E, B20002_001M, state, county]
    - ['Davidson County, Tennessee', '50642', '1018', '47', '037']
    - ['Knox County, Tennessee', '43275', '1463', '47', 093]
    labels: {B20002_001E: 'Median earnings in the past 12 months (in inflation-adjusted dollars of the survey year): Total'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_tn_earn18:
    data:
    - [NAME, B20002_001E, B20002_001M, state, county]
    - ['Davidson County, Tennessee', '36418', '724', '47', '037']
    - ['Knox County, Tennessee', '32190', '851', '47', 093]
    labels: {B20002_001E: 'Median earnings in the past 12 months (in inflation-adjusted dollars of the survey year): Total'}
    source: {vintage: 2018, product: acs1, period: '2018'}
  g_delta:
    data:
    - [NAME, S2301_C04_001E, S2301_C04_001M, S2301_C02_001E, S2301_C02_001M, state, place]
    - ['Belzoni city, Mississippi', '17.8', '9.6', '44.3', '8.2', '28', '05140']
    - ['Clarksdale city, Mississippi', '13.2', '3.7', '52.6', '3.4', '28', '13820']
    - ['Greenville city, Mississippi', '10.9', '2.3', '53.8', '2.5', '28', '29180']
    labels: {S2301_C04_001E: Unemployment rate!!Population 16 years and over, S2301_C02_001E: Labor Force Participation Rate!!Population 16 years and over}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_wv_cov:
    data:
    - [NAME, DP03_0095E, DP03_0095M, DP03_0097PE, DP03_0097PM, DP03_0098PE, DP03_0098PM, DP03_0099PE, DP03_0099PM, state]
    - [Virginia, '8492316', '5127', '74.6', '0.4', '33.2', '0.3', '6.4', '0.2', '51']
    - [West Virginia, '1738452', '864', '62.3', '0.8', '48.7', '0.7', '5.9', '0.4', '54']
    labels: {DP03_0095E: Civilian noninstitutionalized population, DP03_0097PE: Percent!!With private health insurance, DP03_0098PE: Percent!!With public coverage, DP03_0099PE: Percent!!No health insurance
        coverage}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_mke:
    data:
    - [NAME, B01002_001E, B01002_001M, B20002_001E, B20002_001M, state, place]
    - ['Madison city, Wisconsin', '31.6', '0.3', '41873', '782', '55', '48000']
    - ['Milwaukee city, Wisconsin', '32.1', '0.2', '36254', '467', '55', '53000']
    source: {vintage: 2022, product: acs5, period: 2018-2022}
  g_omaha23:
    data:
    - [NAME, S1601_C01_001E, S1601_C01_001M, S1601_C01_004E, S1601_C01_004M, state, county]
    - ['Douglas County, Nebraska', '544862', '61', '55731', '1384', '31', '055']
    labels: {S1601_C01_001E: Population 5 years and over, S1601_C01_004E: Speak a language other than English!!Spanish}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_omaha13:
    data:
    - [NAME, S1601_C01_001E, S1601_C01_001M, S1601_C01_004E, S1601_C01_004M, state, county]
    - ['Douglas County, Nebraska', '512407', '48', '47918', '1157', '31', '055']
    labels: {S1601_C01_001E: Population 5 years and over, S1601_C01_004E: Speak a language other than English!!Spanish}
    source: {vintage: 2018, product: acs5, period: 2014-2018}
  g_stl_age:
    data:
    - [NAME, S2301_C04_002E, S2301_C04_002M, S2301_C04_003E, S2301_C04_003M, S2301_C04_006E, S2301_C04_006M, S2301_C04_001E, S2301_C04_001M, state, place]
    - ['Kansas City city, Missouri', '12.7', '2.6', '6.8', '1.3', '3.4', '0.5', '4.2', '0.3', '29', '38000']
    - ['St. Louis city, Missouri', '18.3', '4.4', '8.9', '1.8', '4.6', '0.8', '5.0', '0.4', '29', '65000']
    labels: {S2301_C04_002E: Unemployment rate!!16 to 19 years, S2301_C04_003E: Unemployment rate!!20 to 24 years, S2301_C04_006E: Unemployment rate!!35 to 44 years, S2301_C04_001E: Unemployment rate!!Population
        16 years and over}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_rgv:
    data:
    - [NAME, S2701_C01_001E, S2701_C01_001M, S2701_C04_001E, S2701_C04_001M, S2701_C05_001E, S2701_C05_001M, state, county]
    - ['Cameron County, Texas', '424936', '512', '107084', '7635', '25.2', '1.8', '48', '061']
    - ['Hidalgo County, Texas', '890273', '847', '249276', '12418', '28.0', '1.4', '48', '215']
    labels: {S2701_C01_001E: Total!!Civilian noninstitutionalized population, S2701_C04_001E: Uninsured, S2701_C05_001E: Percent Uninsured}
    source: {vintage: 2023, product: acs1, period: '2023'}
  g_nd_earn:
    data:
    - [NAME, DP03_0092E, DP03_0092M, state, county]
    - ['Cass County, North Dakota', '45826', '1174', '38', '017']
    - ['McKenzie County, North Dakota', '58390', '6215', '38', '053']
    - ['Slope County, North Dakota', '-666666666', '-222222222', '38', 087]
    - ['Williams County, North Dakota', '56147', '3482', '38', '105']
    labels: {DP03_0092E: Median earnings for workers (dollars)}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  g_err: 'Error: no data returned. ACS 1-year estimates are not published for Owsley County, Kentucky (population below 65,000).'
  h_tenure_oh:
    data:
    - [NAME, B25003_001E, B25003_001M, B25003_002E, B25003_002M, B25003_003E, B25003_003M, state, county]
    - ['Franklin County, Ohio', '556420', '1812', '295870', '3104', '260550', '3290', '39', 049]
    - ['Cuyahoga County, Ohio', '559310', '2045', '331240', '2876', '228070', '3012', '39', '035']
    - ['Hamilton County, Ohio', '356180', '1490', '212640', '2311', '143540', '2468', '39', '061']
    labels: {B25003_001E: Occupied housing units, B25003_002E: Owner occupied, B25003_003E: Renter occupied}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  h_rent_tx23:
    data:
    - [NAME, B25064_001E, B25064_001M, state, place]
    - ['Austin city, Texas', '1742', '24', '48', '05000']
    - ['Dallas city, Texas', '1478', '19', '48', '19000']
    - ['Houston city, Texas', '1335', '14', '48', '35000']
    - ['San Antonio city, Texas', '1284', '17', '48', '65000']
    labels: {B25064_001E: Median gross rent (dollars)}
    source: {vintage: 2023, product: acs1, period: '2023'}
  h_rent_tx24:
    data:
    - [NAME, B25064_001E, B25064_001M, state, place]
    - ['Austin city, Texas', '1768', '27', '48', '05000']
    - ['Dallas city, Texas', '1561', '21', '48', '19000']
    - ['Houston city, Texas', '1402', '16', '48', '35000']
    - ['San Antonio city, Texas', '1329', '22', '48', '65000']
    labels: {B25064_001E: Median gross rent (dollars)}
    source: {vintage: 2024, product: acs1, period: '2024'}
  h_veh_tracts:
    data:
    - [NAME, B08201_001E, B08201_001M, B08201_002E, B08201_002M, state, county, tract]
    - [Census Tract 1501; Baltimore city; Maryland, '1124', '168', '617', '142', '24', '510', '150100']
    - [Census Tract 1502; Baltimore city; Maryland, '986', '151', '473', '128', '24', '510', '150200']
    - [Census Tract 1601; Baltimore city; Maryland, '1043', '139', '588', '131', '24', '510', '160100']
    - [Census Tract 1602; Baltimore city; Maryland, '812', '127', '349', '104', '24', '510', '160200']
    - [Census Tract 1603; Baltimore city; Maryland, '655', '118', '371', '97', '24', '510', '160300']
    labels: {B08201_001E: Total households, B08201_002E: No vehicle available}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  h_race_gw24:
    data:
    - [NAME, B03002_001E, B03002_001M, B03002_003E, B03002_003M, B03002_004E, B03002_004M, B03002_006E, B03002_006M, B03002_009E, B03002_009M, B03002_012E, B03002_012M, state, county]
    - ['Gwinnett County, Georgia', '979860', '-555555555', '307420', '1386', '269150', '2914', '128730', '1802', '33610', '2655', '230940', '-555555555', '13', '135']
    labels: {B03002_001E: Total, B03002_003E: 'Not Hispanic or Latino: White alone', B03002_004E: 'Not Hispanic or Latino: Black or African American alone', B03002_006E: 'Not Hispanic or Latino: Asian alone',
      B03002_009E: 'Not Hispanic or Latino: Two or more races', B03002_012E: Hispanic or Latino}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  h_race_gw19:
    data:
    - [NAME, B03002_001E, B03002_001M, B03002_003E, B03002_003M, B03002_004E, B03002_004M, B03002_006E, B03002_006M, B03002_009E, B03002_009M, B03002_012E, B03002_012M, state, county]
    - ['Gwinnett County, Georgia', '915050', '-555555555', '343880', '812', '248310', '2240', '106270', '1344', '20480', '1871', '191220', '-555555555', '13', '135']
    labels: {B03002_001E: Total, B03002_003E: 'Not Hispanic or Latino: White alone', B03002_004E: 'Not Hispanic or Latino: Black or African American alone', B03002_006E: 'Not Hispanic or Latino: Asian alone',
      B03002_009E: 'Not Hispanic or Latino: Two or more races', B03002_012E: Hispanic or Latino}
    source: {vintage: 2019, product: acs5, period: 2015-2019}
  h_edu_states:
    data:
    - [NAME, S1501_C01_006E, S1501_C01_006M, S1501_C02_014E, S1501_C02_014M, S1501_C02_015E, S1501_C02_015M, S1501_C02_013E, S1501_C02_013M, state]
    - [Colorado, '4196300', '3120', '93.4', '0.2', '47.6', '0.4', '18.3', '0.3', 08]
    - [Utah, '2104850', '2480', '93.7', '0.3', '38.9', '0.5', '13.6', '0.4', '49']
    - [New Mexico, '1487720', '2905', '88.1', '0.5', '31.8', '0.7', '14.2', '0.5', '35']
    - [Arizona, '5281460', '3340', '89.8', '0.3', '34.4', '0.4', '13.3', '0.2', '04']
    labels: {S1501_C01_006E: Population 25 years and over, S1501_C02_014E: Percent high school graduate or higher, S1501_C02_015E: Percent bachelor's degree or higher, S1501_C02_013E: Percent graduate or
        professional degree}
    source: {vintage: 2024, product: acs1/subject, period: '2024'}
  h_boise19:
    data:
    - [NAME, DP04_0001E, DP04_0001M, DP04_0046PE, DP04_0046PM, DP04_0089E, DP04_0089M, DP04_0134E, DP04_0134M, DP04_0005E, DP04_0005M, state, place]
    - ['Boise City city, Idaho', '99140', '1052', '61.2', '1.0', '254300', '3410', '962', '15', '4.4', '0.9', '16', 08830]
    labels: {DP04_0001E: Total housing units, DP04_0046PE: Percent owner-occupied, DP04_0089E: Median value (dollars), DP04_0134E: Median gross rent (dollars), DP04_0005E: Rental vacancy rate}
    source: {vintage: 2019, product: acs5/profile, period: 2015-2019}
  h_boise24:
    data:
    - [NAME, DP04_0001E, DP04_0001M, DP04_0046PE, DP04_0046PM, DP04_0089E, DP04_0089M, DP04_0134E, DP04_0134M, DP04_0005E, DP04_0005M, state, place]
    - ['Boise City city, Idaho', '106480', '1187', '63.1', '1.2', '486700', '6920', '1438', '23', '3.7', '0.8', '16', 08830]
    labels: {DP04_0001E: Total housing units, DP04_0046PE: Percent owner-occupied, DP04_0089E: Median value (dollars), DP04_0134E: Median gross rent (dollars), DP04_0005E: Rental vacancy rate}
    source: {vintage: 2024, product: acs5/profile, period: 2020-2024}
  h_burden:
    data:
    - [NAME, B25070_001E, B25070_001M, B25070_007E, B25070_007M, B25070_008E, B25070_008M, B25070_009E, B25070_009M, B25070_010E, B25070_010M, B25070_011E, B25070_011M, state, county]
    - ['Lane County, Oregon', '65320', '1284', '6110', '642', '4385', '531', '6240', '688', '18475', '1015', '3560', '472', '41', 039]
    labels: {B25070_001E: Renter-occupied units, B25070_007E: Gross rent 30.0 to 34.9 percent of income, B25070_008E: 35.0 to 39.9 percent, B25070_009E: 40.0 to 49.9 percent, B25070_010E: 50.0 percent or
        more, B25070_011E: Not computed}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  h_hh:
    data:
    - [NAME, DP02_0001E, DP02_0001M, DP02_0002PE, DP02_0002PM, DP02_0014PE, DP02_0014PM, DP02_0015PE, DP02_0015PM, DP02_0016E, DP02_0016M, state, county]
    - ['Utah County, Utah', '214630', '1920', '66.4', '1.5', '45.2', '1.3', '18.9', '0.6', '3.39', '0.03', '49', 049]
    - ['Salt Lake County, Utah', '447910', '2765', '48.7', '1.1', '32.6', '0.9', '23.8', '0.5', '2.68', '0.02', '49', '035']
    labels: {DP02_0001E: Total households, DP02_0002PE: Percent married-couple household, DP02_0014PE: Percent households with one or more people under 18 years, DP02_0015PE: Percent households with one
        or more people 65 years and over, DP02_0016E: Average household size}
    source: {vintage: 2024, product: acs1/profile, period: '2024'}
  h_vac:
    data:
    - [NAME, B25002_001E, B25002_001M, B25002_003E, B25002_003M, B25004_002E, B25004_002M, B25004_004E, B25004_004M, B25004_006E, B25004_006M, B25004_008E, B25004_008M, state, county]
    - ['Door County, Wisconsin', '24010', '62', '9685', '371', '284', '96', '112', '54', '8590', '348', '521', '118', '55', 029]
    - ['Vilas County, Wisconsin', '24730', '48', '13820', '294', '196', '71', '158', '63', '12905', '311', '447', '102', '55', '125']
    labels: {B25002_001E: Total housing units, B25002_003E: Vacant, B25004_002E: 'Vacant: For rent', B25004_004E: 'Vacant: For sale only', B25004_006E: 'Vacant: For seasonal, recreational, or occasional
        use', B25004_008E: Other vacant}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  h_own_race:
  - {area: Minnesota, year: 2023, measure: homeownership rate (%), householder: 'White alone, not Hispanic', estimate: 77.3, se: 0.24}
  - {area: Minnesota, year: 2023, measure: homeownership rate (%), householder: Black alone, estimate: 31.6, se: 1.71}
  - {area: Minnesota, year: 2023, measure: homeownership rate (%), householder: Asian alone, estimate: 64.8, se: 1.83}
  - {area: Minnesota, year: 2023, measure: homeownership rate (%), householder: Hispanic or Latino, estimate: 51.2, se: 2.06}
  h_nocar_series:
  - {area: Seattle, year: 2019, measure: percent of households with no vehicle, estimate: 18.4, se: 0.62}
  - {area: Seattle, year: 2021, measure: percent of households with no vehicle, estimate: 19.1, se: 0.68}
  - {area: Seattle, year: 2022, measure: percent of households with no vehicle, estimate: 19.9, se: 0.64}
  - {area: Seattle, year: 2023, measure: percent of households with no vehicle, estimate: 20.6, se: 0.66}
  - {area: Seattle, year: 2024, measure: percent of households with no vehicle, estimate: 21.3, se: 0.71}
  - {area: Portland, year: 2019, measure: percent of households with no vehicle, estimate: 13.8, se: 0.57}
  - {area: Portland, year: 2024, measure: percent of households with no vehicle, estimate: 14.5, se: 0.61}
  h_size_rec:
  - {area: 'Hidalgo County, Texas', period: 2020-2024, measure: average household size, estimate: 3.27, se: 0.012}
  - {area: 'Cameron County, Texas', period: 2020-2024, measure: average household size, estimate: 3.05, se: 0.018}
  - {area: 'Starr County, Texas', period: 2020-2024, measure: average household size, estimate: 3.41, se: 0.067}
  h_built:
    data:
    - [NAME, B25034_001E, B25034_001M, B25034_007E, B25034_007M, B25034_008E, B25034_008M, B25034_009E, B25034_009M, B25034_010E, B25034_010M, B25034_011E, B25034_011M, state, place]
    - ['Erie city, Pennsylvania', '44260', '715', '3870', '402', '3915', '388', '8340', '561', '4725', '436', '19180', '742', '42', '24000']
    labels: {B25034_001E: Total housing units, B25034_007E: Built 1970 to 1979, B25034_008E: Built 1960 to 1969, B25034_009E: Built 1950 to 1959, B25034_010E: Built 1940 to 1949, B25034_011E: Built 1939
        or earlier}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  h_crowd:
    data:
    - [NAME, B25014_008E, B25014_008M, B25014_011E, B25014_011M, B25014_012E, B25014_012M, B25014_013E, B25014_013M, state, place]
    - ['Salinas city, California', '23140', '764', '4290', '478', '1865', '322', '610', '187', '06', '64224']
    - ['Watsonville city, California', '8420', '455', '1510', '281', '590', '176', '145', '88', '06', '83668']
    labels: {B25014_008E: Renter occupied, B25014_011E: 'Renter occupied: 1.01 to 1.50 occupants per room', B25014_012E: 'Renter occupied: 1.51 to 2.00 occupants per room', B25014_013E: 'Renter occupied:
        2.01 or more occupants per room'}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  h_hisp:
    data:
    - [NAME, B03001_001E, B03001_001M, B03001_003E, B03001_003M, B03001_004E, B03001_004M, B03001_005E, B03001_005M, B03001_006E, B03001_006M, B03001_007E, B03001_007M, B03001_016E, B03001_016M, state,
      county]
    - ['Osceola County, Florida', '468060', '-555555555', '264910', '-555555555', '11840', '3215', '124370', '8460', '17520', '3890', '25180', '4975', '66290', '7130', '12', 097]
    labels: {B03001_001E: Total, B03001_003E: Hispanic or Latino, B03001_004E: Mexican, B03001_005E: Puerto Rican, B03001_006E: Cuban, B03001_007E: Dominican, B03001_016E: South American}
    source: {vintage: 2024, product: acs1, period: '2024'}
  h_edu_small:
    data:
    - [NAME, B15003_001E, B15003_001M, B15003_022E, B15003_022M, B15003_023E, B15003_023M, B15003_024E, B15003_024M, B15003_025E, B15003_025M, state, place]
    - ['Marfa city, Texas', '1480', '262', '318', '109', '126', '68', '21', '24', '9', '14', '48', '46620']
    labels: {B15003_001E: Population 25 years and over, B15003_022E: Bachelor's degree, B15003_023E: Master's degree, B15003_024E: Professional school degree, B15003_025E: Doctorate degree}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  h_value:
    data:
    - [NAME, B25077_001E, B25077_001M, B19013_001E, B19013_001M, state]
    - [Montana, '428600', '6150', '74920', '1480', '30']
    - [Idaho, '449100', '4320', '80650', '1215', '16']
    - [Wyoming, '338200', '8740', '75310', '2360', '56']
    - [North Dakota, '267900', '5280', '77480', '1895', '38']
    labels: {B25077_001E: Median value (dollars), B19013_001E: Median household income}
    source: {vintage: 2024, product: acs1, period: '2024'}
  h_aian:
    data:
    - [NAME, B02001_001E, B02001_001M, B02001_004E, B02001_004M, B02010_001E, B02010_001M, state, county]
    - ['Robeson County, North Carolina', '116860', '-555555555', '45210', '684', '49370', '591', '37', '155']
    - ['Swain County, North Carolina', '14060', '-555555555', '3985', '212', '4540', '143', '37', '173']
    labels: {B02001_001E: Total population, B02001_004E: American Indian and Alaska Native alone, B02010_001E: American Indian and Alaska Native alone or in combination with one or more other races}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  h_units:
    data:
    - [NAME, DP04_0001E, DP04_0001M, DP04_0007PE, DP04_0007PM, DP04_0008PE, DP04_0008PM, DP04_0009PE, DP04_0009PM, DP04_0010PE, DP04_0010PM, DP04_0011PE, DP04_0011PM, DP04_0012PE, DP04_0012PM, DP04_0013PE,
      DP04_0013PM, state, place]
    - ['Minneapolis city, Minnesota', '212450', '3610', '37.4', '1.3', '3.9', '0.6', '8.2', '0.9', '4.3', '0.7', '3.6', '0.6', '7.1', '0.8', '35.3', '1.4', '27', '43000']
    - ['St. Paul city, Minnesota', '134780', '2845', '45.8', '1.7', '3.4', '0.7', '6.7', '1.1', '3.8', '0.8', '3.1', '0.7', '8.5', '1.2', '28.6', '1.6', '27', '58000']
    labels: {DP04_0001E: Total housing units, DP04_0007PE: 'Percent 1-unit, detached', DP04_0008PE: 'Percent 1-unit, attached', DP04_0009PE: Percent 2 units, DP04_0010PE: Percent 3 or 4 units, DP04_0011PE: Percent
        5 to 9 units, DP04_0012PE: Percent 10 to 19 units, DP04_0013PE: Percent 20 or more units}
    source: {vintage: 2024, product: acs1/profile, period: '2024'}
  h_veh_tenure:
    data:
    - [NAME, B25044_002E, B25044_002M, B25044_003E, B25044_003M, B25044_009E, B25044_009M, B25044_010E, B25044_010M, B25046_001E, B25046_001M, state, place]
    - ['Richmond city, Virginia', '45720', '1130', '1690', '296', '58940', '1415', '12380', '874', '148300', '2960', '51', '67000']
    labels: {B25044_002E: Owner occupied, B25044_003E: 'Owner occupied: No vehicle available', B25044_009E: Renter occupied, B25044_010E: 'Renter occupied: No vehicle available', B25046_001E: Aggregate
        number of vehicles available}
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  h_alone:
    data:
    - [NAME, B11007_001E, B11007_001M, B11007_002E, B11007_002M, B11007_003E, B11007_003M, state, county]
    - ['Aroostook County, Maine', '29840', '452', '11620', '248', '5310', '337', '23', '003']
    - ['Piscataquis County, Maine', '7810', '266', '3290', '141', '1385', '172', '23', '021']
    labels: {B11007_001E: Total households, B11007_002E: Households with one or more people 65 years and over, B11007_003E: 'Households with one or more people 65 years and over: 1-person household'}
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  h_nolab:
    data:
    - [NAME, B25077_001E, B25077_001M, state, county, tract]
    - [Census Tract 12; Durham County; North Carolina, '312500', '88400', '37', '063', '001200']
    - [Census Tract 14; Durham County; North Carolina, '238100', '21650', '37', '063', '001400']
    - [Census Tract 15.01; Durham County; North Carolina, '-666666666', '-222222222', '37', '063', '001501']
    source: {vintage: 2023, product: acs5, period: 2019-2023}
  h_edu_mke19:
    data:
    - [NAME, S1501_C02_015E, S1501_C02_015M, S1501_C02_036E, S1501_C02_036M, S1501_C02_033E, S1501_C02_033M, S1501_C02_054E, S1501_C02_054M, state, county]
    - ['Milwaukee County, Wisconsin', '31.4', '0.9', '13.7', '1.5', '41.8', '1.1', '11.2', '1.9', '55', 079]
    labels: {S1501_C02_015E: 'Percent bachelor''s degree or higher, 25 and over', S1501_C02_036E: 'Black alone: percent bachelor''s degree or higher', S1501_C02_033E: 'White alone, not Hispanic: percent
        bachelor''s degree or higher', S1501_C02_054E: 'Hispanic or Latino: percent bachelor''s degree or higher'}
    source: {vintage: 2019, product: acs1/subject, period: '2019'}
  h_edu_mke24:
    data:
    - [NAME, S1501_C02_015E, S1501_C02_015M, S1501_C02_036E, S1501_C02_036M, S1501_C02_033E, S1501_C02_033M, S1501_C02_054E, S1501_C02_054M, state, county]
    - ['Milwaukee County, Wisconsin', '35.6', '1.0', '16.1', '1.8', '47.3', '1.2', '16.9', '2.3', '55', 079]
    labels: {S1501_C02_015E: 'Percent bachelor''s degree or higher, 25 and over', S1501_C02_036E: 'Black alone: percent bachelor''s degree or higher', S1501_C02_033E: 'White alone, not Hispanic: percent
        bachelor''s degree or higher', S1501_C02_054E: 'Hispanic or Latino: percent bachelor''s degree or higher'}
    source: {vintage: 2024, product: acs1/subject, period: '2024'}
  h_mobile:
    data:
    - [NAME, B25024_001E, B25024_001M, B25024_010E, B25024_010M, state, county]
    - ['Luna County, New Mexico', '11520', '84', '4130', '392', '35', 029]
    source: {vintage: 2024, product: acs5, period: 2020-2024}
  h_earn:
    data:
    - [NAME, B20004_002E, B20004_002M, B20004_003E, B20004_003M, B20004_004E, B20004_004M, B20004_005E, B20004_005M, B20004_006E, B20004_006M, state]
    - [Tennessee, '30840', '712', '37260', '405', '43150', '588', '60470', '690', '73920', '1240', '47']
    labels: {B20004_002E: 'Median earnings: Less than high school graduate', B20004_003E: 'Median earnings: High school graduate', B20004_004E: 'Median earnings: Some college or associate''s degree', B20004_005E: 'Median
        earnings: Bachelor''s degree', B20004_006E: 'Median earnings: Graduate or professional degree'}
    source: {vintage: 2023, product: acs1, period: '2023'}
  h_err: 'Error: no ACS 1-year data for Taos town, New Mexico. 1-year estimates are published only for areas of 65,000 or more people.'
answers:
- question: What's the median household income in King County, WA?
  saw: [f_puget23]
  answer: |
    King County's median household income was **{m:$120,824}** (±{m:$1,873}) in the 2023 ACS 1-year estimates.
- question: Compare household income across the three big Puget Sound counties.
  saw: [f_puget23]
  answer: |
    | County | Median household income, 2023 | 90% margin of error |
    |---|---|---|
    | King | {m:$120,824} | ±{m:$1,873} |
    | Snohomish | {m:$104,083} | ±{m:$2,690} |
    | Pierce | {m:$95,561} | ±{m:$2,214} |

    King leads Snohomish by {d:$16,741} and Pierce by {d:$25,263}. Even the smallest gap, the {d:$8,522} between Snohomish and Pierce, is well beyond its margin of error of about {d:$3,500}, so the ranking is solid. All three sit above the U.S. median of roughly {u:$77,700}.
- question: Did incomes in Pierce County really go up between 2019 and 2023?
  saw: [f_puget23, f_puget19]
  answer: |
    In nominal terms, yes: the median rose from {m:$79,243} (±{m:$1,688}) in 2019 to {m:$95,561} (±{m:$2,214}) in 2023, a gain of {d:$16,318} or {d:20.6%}.

    But each figure is in its own year's dollars. Consumer prices rose about {u:19%} over that stretch, which puts the 2019 median at around {u:$94,300} in 2023 dollars. The real gain is then only about {u:$1,260}, too small to distinguish from sampling error. Purchasing power was essentially flat.

    The neighboring counties look much the same before inflation: King went from {m:$102,594} to {m:$120,824} and Snohomish from {m:$89,260} to {m:$104,083}. Pierce did close a little ground on King, moving from {d:77%} of its median to {d:79%}.
- question: Which grew faster since 2019, King or Snohomish median income?
  saw: [f_puget23, f_puget19]
  answer: |
    It's close to a tie.

    - **King:** {m:$102,594} in 2019 → {m:$120,824} in 2023, up {d:17.8%}
    - **Snohomish:** {m:$89,260} in 2019 → {m:$104,083} in 2023, up {d:16.6%}

    King added more in dollars ({d:$18,230} against {d:$14,823}), but the growth rates differ by little more than {d:1 percentage point}. With 2023 margins of ±{m:$1,873} for King and ±{u:$2,105} for Snohomish, I wouldn't call that a real difference. None of this is adjusted for inflation.
- question: Rank the New England states by poverty rate.
  saw: [f_newengland]
  answer: |
    ## Poverty in New England, 2023

    | State | Poverty rate | MOE (points) | People in poverty |
    |---|---:|---:|---:|
    | Rhode Island | {m:10.8%} | ±{m:0.9} | {m:114,093} |
    | Maine | {m:10.4%} | ±{m:0.7} | {m:141,877} |
    | Massachusetts | {m:10.4%} | ±{m:0.3} | {m:704,655} |
    | Connecticut | {m:10.3%} | ±{m:0.4} | {m:363,412} |
    | Vermont | {m:9.7%} | ±{m:0.8} | {m:60,528} |
    | New Hampshire | {m:7.2%} | ±{m:0.6} | {m:98,214} |

    Only New Hampshire clearly stands apart. The other five lie within {d:1.1 points} of one another, and their order could easily change with another sample. Every state in the region is below the national rate of {u:12.5%}.

    Source: ACS 1-year estimates, table S1701.
- question: Is child poverty significantly higher in Maine than in Vermont?
  saw: [f_newengland]
  answer: |
    Yes, at the 90% confidence level. Maine's 2023 child poverty rate was {m:12.6%} (±{m:1.8}) and Vermont's was {m:9.2%} (±{m:2.1}).

    1. Standard errors: {m:1.8} / 1.645 = {d:1.09} and {m:2.1} / 1.645 = {d:1.28}
    2. SE of the difference: √({d:1.09}² + {d:1.28}²) ≈ {d:1.68}
    3. z = {d:3.4} / {d:1.68} ≈ {d:2.02}

    That exceeds 1.645, and narrowly clears 1.96 as well.

    For context, the other New England child poverty rates were {m:13.7%} (±{m:2.6}) in Rhode Island, {m:13.3%} (±{m:1.1}) in Connecticut, {m:12.4%} (±{m:0.8}) in Massachusetts and {m:8.1%} (±{m:1.5}) in New Hampshire. Vermont has only about {u:115,000} children, so its rate bounces around; in 2022 it was {u:11.6%}.
- question: How many people are poor in New England altogether?
  saw: [f_newengland]
  answer: |
    About **{d:1.48 million}** people across the six states were below the poverty line in 2023, give or take roughly {d:30,500}. Massachusetts accounts for {m:704,655} of them ({d:47.5%}) and Connecticut for another {m:363,412}. The three northern states together have {u:310,619}. For scale, the region is home to around {u:15.2 million} people.
- question: What is the poverty rate in Bronx tract 23?
  saw: [f_bronx]
  answer: |
    In 2019–2023, an estimated {m:2,197} (±{m:461}) of the {m:4,412} residents for whom poverty status is determined were below the poverty line, a rate of **{d:49.8%}**. The margin on that rate is about ±{d:8.5 percentage points}, so the true figure is probably between {d:41%} and {d:58%}. Even the low end is far above the borough-wide rate of about {u:27%}.
- question: Combine Bronx tracts 23, 25 and 27.01 and give me a poverty estimate I can use in a grant application.
  saw: [f_bronx]
  answer: |
    **Combined estimate, 2019–2023 ACS**

    | Tract | Poverty universe | Below poverty | Rate |
    |---|---|---|---|
    | 23 | {m:4,412} ± {m:538} | {m:2,197} ± {m:461} | {d:49.8%} |
    | 25 | {m:5,386} ± {m:671} | {m:2,043} ± {m:512} | {d:37.9%} |
    | 27.01 | {m:2,961} ± {m:402} | {m:1,498} ± {m:347} | {d:50.6%} |
    | **Total** | {d:12,759} ± {d:949} | {d:5,738} ± {d:771} | **{d:45.0%}** |

    Pooling helps: the CV of the combined poverty count is {d:8.2%}, against {d:15.2%} for tract 25 alone.

    Suggested wording: "Approximately {d:5,700} residents of the service area, or {d:45%}, live below the federal poverty level."

    If the funder wants a benchmark, New York City's rate is about {u:17%}, so your area runs at roughly {u:2.6} times the citywide level. Give the 90% interval for the count in a footnote: {d:4,967} to {d:6,509}.
- question: How many people live in Vergennes, Vermont?
  saw: [f_vt]
  answer: |
    Vergennes has about {m:2,565} residents (±{m:19}), according to the 2019–2023 ACS. The 2020 Census counted {u:2,553}.
- question: Is Montpelier richer than Barre and Vergennes?
  saw: [f_vt]
  answer: |
    Richer than Barre, yes. Compared with Vergennes, the data can't say.

    Montpelier's median household income for 2019–2023 is {m:$79,175} ± {m:$8,412}. Barre's is {m:$53,288} ± {m:$7,165}, which is {d:$25,887} lower, and the margin on that difference is only about {d:$11,050}.

    Vergennes comes in at {m:$71,042}, but with just {m:2,565} residents its sample is tiny and the 90% interval runs from {d:$56,112} all the way to {d:$85,972}. That range takes in Montpelier's estimate.

    Reliability follows size. The CVs are {d:6.5%} for Montpelier, {d:8.2%} for Barre and {d:12.8%} for Vergennes. Vermont's median is around {u:$78,000}, so Montpelier is about typical for the state.
- question: Give me an economic snapshot of Fresno County.
  saw: [f_fresno]
  answer: |
    ### Fresno County, California (2023 ACS 1-year)

    **Income**
    - Median household: {m:$71,897} (±{m:$2,146})
    - Mean household: {m:$98,413} (±{m:$2,735})
    - Per capita: {m:$32,166} (±{m:$884})

    **Hardship**
    - Poverty rate: {m:17.7%} (±{m:1.2} points)
    - Households receiving SNAP: {m:21.4%} (±{m:1.1} points), or a little over {d:1 in 5}

    The mean is {d:37%} above the median, the usual sign of a minority of high earners pulling up the average. California's median is about {u:$95,500}, so the typical Fresno household takes in around {u:75%} of what its statewide counterpart does.
- question: Is poverty worse in Kern or Fresno County?
  saw: [f_fresno]
  answer: |
    Kern's 2023 rate is nominally higher, {m:19.0%} (±{m:1.4}) versus {m:17.7%} (±{m:1.2}) in Fresno, but the {d:1.3}-point gap is not statistically significant (z ≈ {d:1.16}). Income does separate them: Kern's median household income of {m:$66,234} is {u:$5,363} below Fresno's {m:$71,897}, and that difference passes the test.

    | 2023 | Kern | Fresno |
    |---|---|---|
    | Mean household income | {m:$91,058} (±{m:$3,012}) | {m:$98,413} (±{m:$2,735}) |
    | Per capita income | {m:$29,345} (±{m:$951}) | {m:$32,166} (±{m:$884}) |
    | SNAP households | {m:19.8%} (±{m:1.3}) | {m:21.4%} (±{u:1.2}) |

    Both counties are well above California's poverty rate of about {u:12%}.
- question: How has Oregon's poverty rate moved since 2019?
  saw: [f_oregon]
  answer: |
    It stepped up between 2019 and 2021 and has stayed there:

    - 2019: {m:11.4%} (SE {m:0.24})
    - 2021: {m:12.2%} (SE {m:0.27})
    - 2022: {m:12.1%} (SE {m:0.25})
    - 2023: {m:12.3%} (SE {m:0.26})

    The rise of {d:0.9 percentage points} from 2019 to 2023 is significant (z = {d:2.54}), whereas the {d:0.2}-point uptick in the last year is noise. Standard 1-year estimates weren't released for 2020.
- question: Oregon poverty rate in 2023 with a margin of error please
  saw: [f_oregon]
  answer: |
    Oregon's 2023 poverty rate was {m:12.3%}, with a 90% margin of error of ±{u:0.26} points, so the interval is {u:12.0%} to {u:12.6%}. That works out to roughly {u:510,000} people.
- question: How many Providence households make under $25,000?
  saw: [f_prov]
  answer: |
    About **{d:17,020} households**, or {d:24.4%} of the city's {m:69,842}, in 2019–2023.

    | Income | Households | MOE |
    |---|---|---|
    | Under $10,000 | {m:5,931} | ±{m:688} |
    | $10,000–$14,999 | {m:5,217} | ±{m:602} |
    | $15,000–$19,999 | {m:3,108} | ±{m:471} |
    | $20,000–$24,999 | {m:2,764} | ±{m:455} |

    The margin for the sum is √({m:688}² + {m:602}² + {m:471}² + {m:455}²) ≈ ±{d:1,125}.
- question: What share of Providence households are high income?
  saw: [f_prov]
  answer: |
    Using $200,000 as the cut-off, {m:7,385} households (±{m:611}) qualify, which is {d:10.6%} of the total. Lower the bar to $150,000 and you add {m:5,122} more, for {d:12,507} households, or {u:18.9%}. The city's median household income is much lower, at about {u:$66,800}.

    The bottom of the distribution is larger than the top bracket: {d:11,148} households ({d:16.0%}) have under $15,000, about {d:1.5} for every household at $200,000 or more. Nationally around {u:13%} of households are in that top bracket.
- question: Can I trust the income number for Petroleum County, Montana?
  saw: [f_mt]
  answer: |
    Only as a rough guide. The 2019–2023 median is {m:$58,750} with a margin of ±{m:$19,842}, so the 90% interval stretches from {d:$38,908} to {d:$78,592}.

    That is a standard error of {d:$12,062} and a coefficient of variation of {d:20.5%}. Many analysts treat a CV under 15% as reliable and one over 30% as unusable, so this lands in the "use with caution" band. By contrast, Gallatin County's {m:$87,454} has a CV of just {d:1.8%}.

    The trouble is sample size: probably only about {u:90} households there were interviewed over the five years. I'd report it as "roughly {m:$59,000}" and show the interval.
- question: Poverty rates for Petroleum, Treasure and Gallatin counties?
  saw: [f_mt]
  answer: |
    For 2019–2023:

    * Petroleum: {d:10.9%} ({m:47} of {m:431} people)
    * Treasure: {d:8.3%} ({m:58} of {m:702})
    * Gallatin: {d:10.7%} ({m:12,541} of {m:117,206})

    Don't rank these. The poverty counts for the two small counties carry margins of ±{m:31} and ±{m:29} people respectively, half or more of the estimates themselves. In a place that small, if just {n:10} more people were poor the rate would shift visibly.

    Income is no easier to separate. Treasure's median is {m:$66,406} (±{m:$11,275}) and Petroleum's {m:$58,750} (±{m:$19,842}); the {d:$7,656} between them is dwarfed by a margin of about {d:$22,800}. The Bureau's model-based SAIPE estimates are steadier for counties like these, and put Petroleum's poverty rate near {u:14%}.
- question: How fast are Boise and its suburbs growing?
  saw: [f_boise23, f_boise18]
  answer: |
    The suburbs are growing much faster than the city.

    | City | 2014–2018 | 2019–2023 | Change | % change |
    |---|---|---|---|---|
    | Meridian | {m:97,008} | {m:124,865} | +{d:27,857} | +{d:28.7%} |
    | Nampa | {m:91,663} | {m:106,289} | +{d:14,626} | +{d:16.0%} |
    | Boise | {m:224,300} | {m:235,701} | +{d:11,401} | +{d:5.1%} |

    Together the three added {d:53,884} residents, and Meridian alone supplied {d:52%} of that. Because these are 5-year averages they lag in a boom town; the Bureau's latest population estimate for Meridian is closer to {u:135,000}.

    Meridian has now reached {d:53%} of Boise's size, up from {d:43%}. Its growth averages {u:5.7%} a year compounded, while Idaho as a whole grew about {u:12%} between the two periods.
- question: What's Nampa's population?
  saw: [f_boise23, f_boise18]
  answer: |
    Nampa, Idaho had {m:106,289} residents (±{m:73}) in the 2019–2023 ACS, up from {u:97,008} in 2014–2018.
- question: Tell me about poverty in McKinley County compared to elsewhere in New Mexico.
  saw: [f_nm]
  answer: |
    McKinley County has one of the highest poverty rates in the West. In 2018–2022, {m:33.6%} (±{m:2.3}) of its residents were poor, about {d:one in three}, or roughly {d:24,000} people. Among children the rate reached {m:42.1%} (±{m:4.0}), and among people 65 and over it was {m:26.8%}.

    Santa Fe County's overall rate was {m:12.2%} and Los Alamos County's only {m:3.7%}, making McKinley's about {d:9} times that of Los Alamos. The statewide rate is around {u:18%}.

    Much of the county lies within the Navajo Nation and Zuni Pueblo, and close to {u:78%} of residents are American Indian. Counties that stay at 20% or higher for three decades are classed as having persistent poverty.

    | 2018–2022 | Children | 65 and over |
    |---|---|---|
    | McKinley | {m:42.1%} ± {m:4.0} | {m:26.8%} ± {m:3.1} |
    | Santa Fe | {m:17.5%} ± {m:2.7} | {m:9.4%} ± {m:1.2} |
    | Los Alamos | {m:2.9%} ± {m:2.0} | {m:4.6%} ± {m:1.9} |
- question: Are seniors poorer than children in Los Alamos County?
  saw: [f_nm]
  answer: |
    You can't tell from this survey. The 2018–2022 estimates are {m:4.6%} ± {m:1.9} for people 65 and over and {m:2.9%} ± {m:2.0} for children. The difference of {d:1.7 points} is smaller than its own margin of error (±{d:2.8}), and the child estimate has a CV of {d:42%}.
- question: What was Santa Fe County's child poverty rate in 2023?
  saw: [f_nm]
  answer: |
    In the 2019–2023 ACS, Santa Fe County's child poverty rate was {u:17.5%} (±{u:2.7} percentage points), compared with {u:12.2%} for residents of all ages.
- question: Median household income for Newark, Jersey City, Hoboken and Paterson
  saw: [f_nj]
  answer: |
    From the 2019–2023 ACS (table B19013, 2023 dollars):

    1. Hoboken: {m:$176,943} ± {m:$8,216}
    2. Jersey City: {m:$94,813} ± {m:$2,874}
    3. Paterson: {m:$53,766} ± {m:$2,751}
    4. Newark: {m:$48,416} ± {m:$1,932}

    Hoboken's median is {d:3.7} times Newark's. New Jersey as a whole is at about {u:$101,000}.

    Every step in this ranking is statistically significant, including the closest: Paterson leads Newark by {d:$5,350}, with a margin of about {d:$3,360}. Jersey City, next door to Hoboken, trails it by {u:$81,130}.
- question: I earn $62,000 and live in Newark. How do I compare, and what rent can a typical household afford?
  saw: [f_nj]
  answer: |
    Your {m:$62,000} is {d:$13,584} above Newark's median household income of {m:$48,416} (2019–2023), or about {d:28%} higher. In Jersey City, where the median is {m:$94,813}, the same income would be only {d:65%} of typical.

    On the usual standard of 30% of income, the median Newark household can afford about {d:$1,210} a month, and you could afford {d:$1,550}. Median gross rent in the city is around {u:$1,330}. Landlords often want to see an annual income of {n:40} times the monthly rent.
- question: Show median incomes for these Denver tracts and explain the weird values.
  saw: [f_denver]
  answer: |
    Here are the 2019–2023 results:

    - **Tract 8:** {m:$21,346} (±{m:$6,918}), {m:612} households
    - **Tract 6:** {m:$88,125} (±{m:$17,403}), {m:1,734} households
    - **Tract 39.01:** top-coded, {m:1,582} households. The API returns {m:250,001}, meaning that the median falls in the open-ended top bracket, and no margin can be calculated.
    - **Tract 9800.01:** no estimate. It has an estimated {m:0} households (±{m:13}), so there is no median to compute.

    The large negative numbers are annotation codes, not dollar amounts. Set them to missing before you average or map anything.

    Of the two usable medians, tract 8's is the less precise in relative terms (CV {d:19.7%}, versus {d:12.0%}). Even the top of its interval, {d:$28,264}, is under a third of Denver's citywide median of about {u:$91,700}.
- question: Is the income gap between Denver tracts 6 and 8 statistically significant?
  saw: [f_denver]
  answer: |
    Yes, decisively.

    ```
    difference = {m:88,125} - {m:21,346} = {d:66,779}
    SE(tract 6) = {m:17,403} / 1.645 = {d:10,579}
    SE(tract 8) = {m:6,918} / 1.645 = {d:4,205}
    SE(diff) = {u:11,840}
    z = {u:5.64}
    ```

    Both medians are imprecise, but the gap is far too large to be sampling error.
- question: How old is the population in Las Vegas vs Reno?
  saw: [f_nv]
  answer: |
    Using their counties, the Reno area is slightly older. In 2024 Washoe County's median age was {m:39.6} (±{m:0.3}) against {m:38.9} (±{m:0.2}) in Clark County, and {m:18.5%} of Washoe residents were 65 or older, versus {m:16.4%} in Clark. In absolute terms Clark has far more seniors, {m:393,415} to Washoe's {m:93,847}, because its population of {m:2.4 million} is {d:4.7} times as large.

    Both are close to the U.S. median age of {u:39.1}. A decade earlier, only about {u:13%} of Clark County residents were 65 or older, so the share has climbed by more than {u:3 points}.
- question: What share of Nevada lives in Clark County?
  saw: [f_nv]
  answer: |
    Clark County had {m:2,398,871} residents in 2024. I didn't retrieve the state total, but Nevada's population is about {u:3.27 million}, which would put Clark's share near {u:73%}. Adding Washoe County ({m:507,280}) brings the two urban counties to {d:2,906,151}, or some {u:89%} of the state. The county totals are controlled to official population estimates and have no sampling error.
- question: How does household income differ by race in Philadelphia?
  saw: [f_philly]
  answer: |
    ## Median household income by race of householder, 2023

    | Householder | Median | MOE | Share of White median |
    |---|---|---|---|
    | White, non-Hispanic | {m:$84,317} | ±{m:$3,126} | — |
    | Asian | {m:$69,954} | ±{m:$7,402} | {d:83%} |
    | Hispanic or Latino | {m:$48,671} | ±{m:$4,815} | {d:58%} |
    | Black | {m:$45,208} | ±{m:$2,340} | {d:54%} |

    ### What stands out

    The Black–White gap is {d:$39,109} (±{d:$3,905}). The {d:$3,463} difference between Hispanic and Black households is not statistically significant. The citywide median, about {u:$60,300}, hides most of this spread.

    Hispanic householders can be of any race, so the groups overlap somewhat.
- question: 95% confidence interval for Asian median household income in Philadelphia?
  saw: [f_philly]
  answer: |
    The published margin is at the 90% level, so rescale it: {m:$7,402} × 1.96 / 1.645 = {d:$8,819}. Around the 2023 estimate of {m:$69,954}, that gives **{d:$61,135} to {d:$78,773}**.
- question: How does per capita income in rural Alaska compare with Anchorage?
  saw: [f_ak]
  answer: |
    It is dramatically lower. In 2019–2023 per capita income was {m:$49,338} in Anchorage (SE {m:$612}), {m:$24,917} in the Bethel Census Area (SE {m:$803}) and {m:$17,462} in Kusilvak (SE {m:$745}). Bethel is thus at {d:51%} of the Anchorage level and Kusilvak at {d:35%}.

    Part of that reflects age structure: around {u:40%} of Kusilvak's residents are children. The figures also leave out subsistence harvests, and they don't account for prices, with groceries in the villages often costing {u:60%} more than in Anchorage.
- question: Is Juneau's per capita income higher than Anchorage's?
  saw: [f_ak]
  answer: |
    Probably, though the evidence is borderline. Juneau's 2019–2023 estimate is {m:$52,106} (90% margin ±{d:$2,283}) and Anchorage's is {m:$49,338} (±{d:$1,007}). The difference of {d:$2,768} has a standard error of {d:$1,517}, giving z = {d:1.82}: significant at 90% confidence but not at 95%.

    The estimates are both precise, with CVs of {d:2.7%} and {d:1.2%}; Juneau's lead is simply small, at {d:5.6%}. Both exceed Alaska's overall figure of roughly {u:$44,900}.
- question: How many people on the Big Island are in deep poverty or are low income?
  saw: [f_hi]
  answer: |
    For Hawaii County in 2019–2023, out of {m:199,436} people whose poverty status is known:

    - **Deep poverty** (under 50% of the poverty line): {m:14,872} ± {m:1,503}, or {d:7.5%}
    - **All poverty:** {d:29,990}, or {d:15.0%}
    - **Low income** (under 200% of the line): {d:63,231}, or {d:31.7%}

    I got the last figure by subtracting the {m:136,205} people at or above twice the line. The Census thresholds, about {u:$30,900} for a family of four in 2023, are the same in Hawaii as on the mainland, so these numbers understate hardship.
- question: Maui vs Hawaii County poverty
  saw: [f_hi]
  answer: |
    Maui's poverty rate is markedly lower: {d:9.3%} against Hawaii County's {d:15.0%} in 2019–2023. Maui has {m:7,954} people (±{u:987}) below half the poverty line and another {m:7,106} between that and the line itself, for {d:15,060} in all. Most of the period predates the August 2023 Lahaina fire, which displaced some {u:12,000} people.

    At the other end, {m:126,771} Maui residents (±{m:2,210}), or {d:78.1%}, have incomes of at least twice the poverty line. On the Big Island it's {m:136,205} (±{m:2,874}), or {d:68.3%}. The statewide poverty rate is about {u:10%}.
- question: Which is more unequal, New York or Utah?
  saw: [f_gini]
  answer: |
    New York, by a wide margin. Its 2023 Gini index was {m:0.516} (±{m:0.003}), compared with {m:0.428} (±{m:0.006}) for Utah, a difference of {d:0.088}. The index runs from {n:0}, where every household has the same income, to {n:1}, where a single household has it all. Connecticut ({m:0.499}) and California ({m:0.487}) fall in between, and the U.S. figure is about {u:0.483}.
- question: Has child poverty fallen in the big upstate New York cities?
  saw: [f_buf23, f_buf18]
  answer: |
    **It has in Rochester and Buffalo. In Syracuse there's no detectable change.**

    | City | 2014–2018 | 2019–2023 | Change (points) | Significant? |
    |---|---|---|---|---|
    | Rochester | {m:50.8%} ±{m:2.4} | {m:41.3%} ±{m:3.1} | −{d:9.5} | Yes |
    | Buffalo | {m:46.1%} ±{m:2.2} | {m:39.8%} ±{m:2.9} | −{d:6.3} | Yes |
    | Syracuse | {m:46.7%} ±{m:3.0} | {m:45.6%} ±{m:3.7} | −{d:1.1} | No |

    Syracuse would have needed a change of about {d:4.8 points} to register. The two periods don't overlap, so the comparison is valid. All three cities remain far above the national child poverty rate of roughly {u:16%}.

    Poverty for all ages fell too:

    - Rochester: {m:32.6%} to {m:27.2%} (down {d:5.4} points)
    - Buffalo: {m:30.3%} to {m:27.4%} (down {d:2.9})
    - Syracuse: {m:31.9%} to {m:29.6%} (down {u:3.3})

    In relative terms, Rochester's child poverty rate dropped {d:19%}.
- question: Write two sentences on Buffalo's poverty trend for a newsletter.
  saw: [f_buf23, f_buf18]
  answer: |
    Buffalo's poverty rate fell from {m:30.3%} in 2014–2018 to {m:27.4%} in 2019–2023, a drop of {d:2.9 percentage points}. Even so, more than {d:1 in 4} residents, about {u:73,000} people, still live below the poverty line, including {u:46.1%} of the city's children in the latest period.
- question: Is Syracuse poorer than Rochester?
  saw: [f_buf23]
  answer: |
    By the overall rate, slightly: {m:29.6%} (±{m:1.5}) versus {m:27.2%} (±{m:1.3}) in 2019–2023. The gap of {d:2.4 points} just exceeds its margin of {d:2.0}. Bear in mind that off-campus students count in these figures, and Syracuse University enrolls about {u:22,000}.
- question: What's the gender pay gap in Utah?
  saw: [f_ut]
  answer: |
    Among full-time, year-round workers in 2023, Utah women had median earnings of {m:$50,119} (±{m:$703}) and men {m:$68,473} (±{m:$1,045}). Women therefore earned about **{d:73} cents on the dollar**, a gap of {d:$18,354} a year.

    Counting everyone with earnings, including part-timers, the gap widens: {m:$32,086} versus {m:$55,214}, a ratio of {d:0.58}.

    The national full-time ratio is about {u:82%}. These medians don't compare people doing the same job.

    The full-time gap itself is measured tightly, at ±{d:$1,259}. In 2019 Utah's ratio was around {u:70%}, so it has narrowed by perhaps {u:3 points}.
- question: Which of Ajo, Sells and Arivaca has the highest poverty rate, and how reliable is that?
  saw: [f_az]
  answer: |
    Sells, at about {d:47%}, though all three 2019–2023 estimates are shaky.

    | Place | In poverty | MOE | CV of count | Rate |
    |---|---|---|---|---|
    | Sells | {m:1,049} | {m:362} | {d:21%} | {d:47.4%} |
    | Ajo | {m:716} | {m:254} | {d:22%} | {d:24.9%} |
    | Arivaca | {m:94} | {m:88} | {u:94%} | {d:16.0%} |

    Arivaca's count could be anywhere from {d:6} to {d:182}, and I wouldn't publish it. Sells's lead over Ajo does hold up: the rates carry margins of about ±{d:13} and ±{d:8} points, against a gap of {d:22.5}.
- question: How many poor people in Ajo AZ?
  saw: [f_az]
  answer: |
    Roughly {m:700}. The 2019–2023 ACS estimate is {m:716} people, with a standard error of {u:254}, out of {m:2,874} whose poverty status was determined.
- question: Is the income gap between northern and southern Maine widening?
  saw: [f_me]
  answer: |
    In dollars it looks a little wider, but the change isn't statistically clear. All figures are in 2023 dollars.

    Aroostook County's median household income went from {m:$48,912} in 2014–2018 to {m:$54,254} in 2019–2023 (+{d:10.9%}). Cumberland County's went from {m:$84,870} to {m:$92,983} (+{d:9.6%}).

    So the gap grew from {d:$35,958} to {d:$38,729}. That {d:$2,771} increase has a standard error of about {d:$1,990}, which falls short of significance. In relative terms nothing moved: Aroostook stood at {d:58%} of Cumberland's level then and stands at {d:58%} now.
- question: Latest Aroostook County median income and its precision?
  saw: [f_me]
  answer: |
    For 2019–2023 it's {m:$54,254}, with a standard error of {m:$1,032} (CV {d:1.9%}). The 90% confidence interval is {d:$52,556}–{d:$55,952}. Maine's statewide median is about {u:$71,800}, some {u:$17,500} higher.
- question: Why is the mean income in Teton County so much higher than the median?
  saw: [f_wy]
  answer: |
    Because a small number of very rich households pull the mean up while barely touching the median. In 2019–2023 Teton County's mean household income was {m:$194,527} (±{m:$26,118}) and its median {m:$112,681} (±{m:$11,406}), a ratio of {d:1.73}. In Albany County the ratio is {d:1.36}.

    To see how it works, picture {n:ten} households that each earn {n:$80,000}. Replace one with a household earning {n:$2 million}, and the mean jumps to {n:$272,000} while the median stays at {n:$80,000}.

    Teton has plenty of such households: {m:26.3%} of its {m:9,847} households, about {d:2,590}, have incomes of $200,000 or more, compared with {m:5.9%} in Albany. The ACS also omits capital gains, which is why BEA's per capita personal income for the county, above {u:$400,000}, is higher still.
- question: What does a typical household make in Albany County, Wyoming?
  saw: [f_wy]
  answer: |
    The median household income in Albany County is {u:$81,346} (±{u:$5,093}), based on {m:17,162} households in the 2019–2023 ACS. That's well below Teton County's median of {m:$112,681}, partly because of the many university students in Laramie.
- question: Population and per capita income for Oakland tracts 4088 and 4089 together?
  saw: [f_oak]
  answer: |
    The two tracts have a combined 2019–2023 population of {d:10,765} (±{d:1,013}). Per capita income has to be weighted by population:

    ({m:7,218} × {m:$21,473} + {m:3,547} × {m:$24,906}) ÷ {d:10,765} ≈ **{d:$22,604}**

    A simple average would give {d:$23,190}, overstating it. The tract figures have sizeable margins (±{m:$3,356} for 4088 and ±{m:$4,718} for 4089), so round the result. Alameda County's per capita income is about {u:$63,000}.

    Taken separately, tract 4089 looks {d:$3,433} better off per person, but the margin on that difference is {d:$5,790}, so treat them as similar. Combined, residents have about {u:36%} of the county's income per head.
- question: How many people live on the West Coast?
  saw: [f_pop_states]
  answer: |
    California, Oregon and Washington had a combined **{d:51.7 million}** residents in 2024: {m:39.4 million} in California, {m:7.96 million} in Washington and {m:4.27 million} in Oregon. California makes up {d:76%} of the total. Together they hold about {u:15%} of the nation's {u:340 million} people.
- question: Compare family poverty in Lowell and Lawrence.
  saw: [f_lowell]
  answer: |
    Lawrence has the higher rate. In 2019–2023:

    - Lawrence: {m:3,485} (±{m:547}) of {m:20,746} families, or **{d:16.8%}** (±{d:2.6})
    - Lowell: {m:3,064} (±{m:498}) of {m:25,318} families, or **{d:12.1%}** (±{d:1.9})

    The {d:4.7}-point difference in rates is significant, although the difference in counts ({d:421} families) is not. Statewide, about {u:6.6%} of Massachusetts families are poor.

    The 90% intervals for the counts overlap heavily: {d:2,938}–{d:4,032} in Lawrence and {d:2,566}–{d:3,562} in Lowell. Pooled, the two cities have {d:6,549} poor families out of {d:46,064}, a rate of {d:14.2%}, or about {u:2.2} times the state's.
- question: I found two different median incomes for Manchester, NH. Which is right?
  saw: [f_nh1, f_nh5]
  answer: |
    Both are; they cover different periods.

    The **2023 1-year** estimate is {m:$81,007} ± {m:$5,936}. It's more current but noisier. The **2019–2023 5-year** estimate is {m:$77,415} ± {m:$2,468}; it pools 60 months of responses, so its margin is {d:58%} smaller.

    They are {d:$3,592} apart, less than the 1-year margin. Use the 5-year figure if you're comparing Manchester with towns under 65,000 people, which have no standard 1-year data. With about {u:115,000} residents, Manchester gets both.

    | | 1-year | 5-year |
    |---|---|---|
    | Lower bound | {d:$75,071} | {d:$74,947} |
    | Upper bound | {d:$86,943} | {d:$79,883} |
    | CV | {d:4.5%} | {d:1.9%} |

    Either way, the city is well under New Hampshire's median of roughly {u:$96,000}.
- question: Number of people in poverty in Allegheny, Erie and Centre counties, with margins.
  saw: [f_pa]
  answer: |
    Converting the standard errors to 90% margins, the 2023 counts are {m:139,520} ± {d:8,735} in Allegheny County, {m:38,764} ± {d:4,367} in Erie County and {m:24,187} ± {u:3,710} in Centre County. The three add up to {d:202,471}. I don't have the denominators here, but with roughly {u:1.2 million} residents Allegheny's rate would be about {u:11.6%}.

    Centre's count is the least precise (SE {m:1,893}, CV {d:7.8%}), and it's inflated by Penn State, whose main campus has about {u:48,000} students. Erie's standard error is {m:2,655} and Allegheny's {m:5,310}.
- question: How do I read an ACS margin of error?
  saw: []
  answer: |
    It tells you how far the estimate might be from the true value because only a sample was surveyed. Suppose a town's median income is {n:$60,000} ± {n:$5,000}. You can be 90% confident that the real value lies between {n:$55,000} and {n:$65,000}.

    To judge reliability, divide the margin by 1.645 to get the standard error ({n:$3,040}), then divide that by the estimate to get the CV ({n:5.1%}). As a rule of thumb, be wary whenever the margin is more than {n:50%} of the estimate.

    Margins matter most when comparing. If the next town shows {n:$63,000} ± {n:$4,000}, the {n:$3,000} difference has a margin of about {n:$6,400}, so you can't say which is higher. Big places are far more precise: the national median has a margin of only around {u:$200}.
- question: What's the median household income and poverty rate in San Francisco?
  saw: []
  answer: |
    I couldn't retrieve the data just now, so treat this as recollection: San Francisco's median household income was about {u:$141,000} in the 2019–2023 ACS, with a poverty rate near {u:10.6%} and a population of roughly {u:836,000}. Tables B19013 and S1701 on data.census.gov have the exact values and their margins.
- question: My tract in Spokane shows 340 people in poverty, plus or minus 185, out of 2,900. Is that usable?
  saw: []
  answer: |
    With caution. A margin of {m:185} on an estimate of {m:340} means a standard error of {d:112} and a CV of {d:33%}, above the common 30% cut-off. The implied rate is {d:11.7%} of {m:2,900} people, but the count could be anywhere from {d:155} to {d:525}. Pooling with neighbors helps: if you combined {n:four} similar tracts, you'd cut the CV roughly in half.
- question: Why are small-area ACS estimates so noisy?
  saw: []
  chunks: ['The ACS samples about 3.5 million housing unit addresses each year. Census tracts generally have between 1,200 and 8,000 people, with an optimum size of 4,000.', 'For the 2007-2011 period, tract
      estimates were based on an average of 135 completed interviews, against about 280 for the Census 2000 long form.']
  answer: |
    Because a large national sample gets spread very thin. The ACS goes to about {m:3.5 million} addresses a year, but a tract has only {m:1,200} to {m:8,000} people. In 2007–2011 the average tract estimate rested on {m:135} completed interviews, about {d:48%} of the {m:280} behind the 2000 long form. Response rates have also slipped, to around {u:85%} lately.

    Subgroups are worse. If {n:10%} of a tract's households are poor, the estimate may hinge on only a dozen or so responses.
- question: What counts as poor for a family in Lowell, and how many families are?
  saw: [f_lowell]
  chunks: ['Poverty thresholds for 2023: one person under 65, $15,852; two adults and two children, $30,900; one adult and two children, $24,549. Thresholds do not vary geographically.']
  answer: |
    The thresholds are the same nationwide. In 2023 a couple with two children was poor below {m:$30,900} a year ({d:$2,575} a month), and a single parent with two children below {m:$24,549}. By that standard {m:3,064} Lowell families (±{m:498}) were in poverty in 2019–2023, {d:12.1%} of the total.

    Many programs use a multiple of the line; twice the threshold for that couple is {d:$61,800}. Living-wage calculators put the actual cost of raising two children in Middlesex County at over {u:$140,000}.
- question: Does the official rate understate poverty in Massachusetts?
  saw: [f_newengland]
  chunks: ['The Supplemental Poverty Measure (SPM) adjusts for housing costs, taxes and noncash benefits. Averaged over 2021-2023, the SPM rate was 10.1 percent in Massachusetts, 15.4 percent in California
      and 11.0 percent nationally. The SPM is based on the Current Population Survey.']
  answer: |
    Not by much, on balance. The ACS puts the official Massachusetts rate at {m:10.4%} (±{m:0.3}) for 2023. The Supplemental Poverty Measure, which accounts for housing costs, taxes and benefits, averaged {m:10.1%} over 2021–2023, below the national {m:11.0%}. High rents push the rate up and benefits pull it down.

    California is different: its SPM rate was {m:15.4%}, against an official rate of about {u:12%}. The two measures come from different surveys, so don't read much into small gaps.
- question: Which is bigger, Barre or Montpelier?
  saw: [f_vt]
  answer: |
    Barre, narrowly: {m:8,461} people (±{m:31}) to Montpelier's {m:8,038} (±{m:27}) in 2019–2023, a difference of {d:423}. That's Barre city only; the separate Barre Town has about {u:7,900} more.
- question: What would 80% of area median income be in King County?
  saw: [f_puget23]
  answer: |
    Taking the 2023 ACS median of {m:$120,824}, {m:80%} comes to **{d:$96,659}**, or about {d:$8,055} a month. This isn't the official limit, though. HUD starts from median *family* income for the Seattle–Bellevue area, around {u:$146,500} in 2023, and adjusts for household size.
- question: What's Georgia's unemployment rate in the latest ACS?
  saw: [g_south_lf]
  answer: |
    Georgia's unemployment rate was **{m:4.4%}** (±{m:0.2 percentage points}) in the 2023 ACS 1-year estimates.
- question: Compare labor force participation and unemployment across AL, GA, MS, SC and TN.
  saw: [g_south_lf]
  answer: |
    ## Labor force status, 2023 (ACS 1-year)

    | State | In labor force | MOE | Unemployment rate | MOE |
    |---|---|---|---|---|
    | Georgia | {m:63.7%} | ±{m:0.3} | {m:4.4%} | ±{m:0.2} |
    | Tennessee | {m:62.0%} | ±{m:0.3} | {m:3.8%} | ±{m:0.2} |
    | South Carolina | {m:60.6%} | ±{m:0.4} | {m:4.5%} | ±{m:0.3} |
    | Alabama | {m:58.1%} | ±{m:0.4} | {m:4.0%} | ±{m:0.2} |
    | Mississippi | {m:57.2%} | ±{m:0.5} | {m:5.1%} | ±{m:0.4} |

    Participation spans {d:6.5 points} from Georgia to Mississippi. Georgia is the only one of the five above the national rate of about {u:63.5%}. Mississippi has both the lowest participation and the highest unemployment.
- question: Is unemployment really lower in Tennessee than in Alabama?
  saw: [g_south_lf]
  answer: |
    Not demonstrably. Tennessee's 2023 rate is {m:3.8%} and Alabama's is {m:4.0%}, each with a margin of ±{m:0.2} points. The gap of {d:0.2 points} is smaller than the margin on the difference, which is about ±{d:0.28}, so it isn't significant at the 90% level.

    You may see lower figures from the Bureau of Labor Statistics, which put Alabama near {u:2.5%} that year. BLS uses a different survey and method.
- question: What was the unemployment rate in Wayne County, Michigan in 2023? Show the work.
  saw: [g_wayne]
  answer: |
    **About {d:7.4%}.**

    From table B23025 (2023 ACS 1-year):

    - Unemployed: {m:61,412} (±{m:4,377})
    - Civilian labor force: {m:826,530} (±{m:7,912})

    Rate = {m:61,412} ÷ {m:826,530} × 100 = {d:7.43%}

    The Census Bureau's formula for a proportion gives a margin of ±{d:0.5 percentage points}, for a 90% interval of roughly {d:6.9%} to {d:8.0%}.
- question: How does the job market in Wayne County compare with Oakland County?
  saw: [g_wayne]
  answer: |
    Oakland County is in a much stronger position on every measure in the 2023 ACS.

    | | Wayne | Oakland |
    |---|---:|---:|
    | Population 16+ | {m:1,385,412} | {m:1,050,874} |
    | Employed | {m:765,118} | {m:664,902} |
    | Unemployed | {m:61,412} | {m:26,343} |
    | Unemployment rate | {d:7.4%} | {d:3.8%} |
    | Employment-to-population ratio | {d:55.2%} | {d:63.3%} |

    Wayne's unemployment rate is nearly double Oakland's. If Wayne's adults were employed at Oakland's rate, about {d:111,000} more of them would have jobs. Much of the gap is concentrated in Detroit, where unemployment runs around {u:12%}.

    **Precision.** The unemployed counts carry margins of ±{m:4,377} in Wayne and ±{m:2,745} in Oakland (CVs of {d:4.3%} and {d:6.3%}), so none of this is sampling noise. Both counties are far better off than in 2010, when the ACS put unemployment near {u:21%} in Wayne and {u:12%} in Oakland.
- question: How many adults in Oakland County, MI aren't in the labor force?
  saw: [g_wayne]
  answer: |
    About {m:359,000} residents aged 16 and over (±{u:7,850}) were outside the labor force in 2023, or {d:34.2%} of that age group. That includes retirees, students and caregivers, but not the {m:26,343} people who were unemployed and looking for work.
- question: What's the gender pay gap in Ohio?
  saw: [g_earn_sex]
  answer: |
    Among full-time, year-round workers in Ohio, women's median earnings were **{m:$51,208}** (±{m:$326}) in 2023 and men's were **{m:$63,492}** (±{m:$574}). That is a gap of {d:$12,284} a year: women earned about {d:81} cents for each dollar men earned.

    This compares all full-time workers, so it doesn't adjust for occupation, hours or experience.
- question: 'Which has the widest earnings gap by sex: Indiana, Michigan or Ohio?'
  saw: [g_earn_sex]
  answer: |
    **Indiana**, both in dollars and in proportion.

    | State | Men | Women | Gap | Women's earnings as share of men's |
    |---|---|---|---|---|
    | Indiana | {m:$61,874} | {m:$48,236} | {d:$13,638} | {d:78.0%} |
    | Michigan | {m:$65,310} | {m:$52,147} | {d:$13,163} | {d:79.8%} |
    | Ohio | {m:$63,492} | {m:$51,208} | {d:$12,284} | {d:80.7%} |

    *Median earnings of full-time, year-round workers, 2023 ACS 1-year, table S2001.*

    One caution: Indiana's dollar gap exceeds Michigan's by only {d:$475}, well inside the margin of about ±{d:$1,130} for that comparison. Nationally the ratio is about {u:82%}, so Indiana trails the country by some {u:4 points}.
- question: What does a woman working full time in Michigan make per month, or per hour?
  saw: [g_earn_sex]
  answer: |
    The 2023 median for women working full time, year-round in Michigan is {m:$52,147} a year, or about **{d:$4,346} a month** before taxes. The ACS doesn't publish hourly pay, but if you assume {n:2,080} hours a year, it comes to roughly {d:$25} an hour. For context, the state's minimum wage was {u:$10.10} that year.

    Men's median is {m:$65,310} (±{u:$431}), which is {d:$5,443} a month, or about {d:$1,100} more.
- question: How many Texans are uninsured?
  saw: [g_unins23]
  answer: |
    About **{m:4.9 million}** Texans had no health insurance in 2023 ({m:4,921,806} ±{m:58,744}). That's {m:16.4%} of the civilian noninstitutionalized population, or roughly {d:1 in 6}, and about twice the national rate of {u:8.0%}.

    Among its neighbors, Oklahoma comes closest at {m:11.4%} (±{m:0.3}), followed by Arkansas at {m:8.9%} (±{m:0.4}) and Louisiana at {m:6.9%} (±{m:0.3}). Those three states have {d:1.03 million} uninsured people between them, so Texas alone has {d:4.8} times as many. About {u:12%} of Texas children are uninsured, as are some {u:27%} of Hispanic Texans.
- question: How did uninsured rates change from 2019 to 2023 in Texas and nearby states?
  saw: [g_unins23, g_unins19]
  answer: |
    Rates fell clearly in four of the five states.

    | State | 2019 | 2023 | Change (points) |
    |---|---|---|---|
    | Oklahoma | {m:14.3%} (±{m:0.3}) | {m:11.4%} (±{m:0.3}) | −{d:2.9} |
    | Missouri | {m:10.0%} (±{m:0.3}) | {m:7.5%} (±{m:0.2}) | −{d:2.5} |
    | Texas | {m:18.4%} (±{m:0.2}) | {m:16.4%} (±{m:0.2}) | −{d:2.0} |
    | Louisiana | {m:8.9%} (±{m:0.3}) | {m:6.9%} (±{m:0.3}) | −{d:2.0} |
    | Arkansas | {m:9.1%} (±{m:0.4}) | {m:8.9%} (±{m:0.4}) | −{d:0.2} |

    Arkansas's change is not statistically significant. The two largest drops came in the states that expanded Medicaid in 2021; Oklahoma's expansion enrolled more than {u:300,000} adults in its first year or so.

    In numbers of people:

    - Texas: {m:5.23 million} → {m:4.92 million} (about {d:312,000} fewer)
    - Missouri: {m:604,000} → {m:457,000}
    - Oklahoma: {m:553,000} → {m:453,000}
    - Louisiana: {m:404,000} → {m:309,000}
    - Arkansas: {m:271,000} → {m:268,000}

    Across the five states, that is roughly {u:675,000} fewer uninsured residents, or {u:9.6%} of the 2019 total. Coverage may have slipped since, as Texas removed more than {u:2 million} people from Medicaid when continuous enrollment ended.
- question: Did Missouri's uninsured population shrink after Medicaid expansion?
  saw: [g_unins23, g_unins19]
  answer: |
    Yes. The number of uninsured Missourians fell from {m:603,844} (±{m:16,935}) in 2019 to {m:457,390} (±{m:14,518}) in 2023, a drop of {d:146,454}, or {d:24%}. The margin on that change is about ±{d:22,300}, so it is far beyond sampling error.

    The ACS can't say how much of this the expansion caused. Pandemic-era continuous enrollment lowered rates almost everywhere, and the U.S. rate went from {u:9.2%} to {u:8.0%} over the same years.
- question: Give me a sentence on Louisiana's uninsured trend for a grant application.
  saw: [g_unins23, g_unins19]
  answer: |
    "Louisiana's uninsured rate has fallen from {u:16.6%} in 2013 to {m:8.9%} in 2019 and {m:6.9%} in 2023, yet nearly {m:309,000} residents still lack coverage (U.S. Census Bureau, American Community Survey, table S2701)."
- question: How many uninsured people are there in Oklahoma and Arkansas together?
  saw: [g_unins23, g_unins19]
  answer: |
    In 2023, Oklahoma had {m:453,127} uninsured residents and Arkansas had {u:270,958}, for a combined total of about **{u:724,000}**. As a share of the population, Oklahoma's rate ({m:11.4%}) is {d:2.5 points} above Arkansas's ({m:8.9%}).
- question: What languages are spoken at home in Harris County?
  saw: [g_harris]
  answer: |
    Of Harris County's {m:4.43 million} residents aged 5 and over (2019–2023 ACS):

    - **English only:** {m:2,441,370} ({d:55.1%})
    - **Spanish:** {m:1,558,204} ({d:35.2%})
    - **Vietnamese:** {m:88,412} ({d:2.0%})
    - **Chinese, including Mandarin and Cantonese:** {m:51,873} ({d:1.2%})
    - **All other languages:** {d:288,756} ({d:6.5%})

    In all, {d:44.9%} speak something other than English at home, compared with about {u:22%} nationally. More than {u:145} languages are spoken in the Houston area.
- question: Are Vietnamese or Spanish speakers in Harris County more likely to have limited English?
  saw: [g_harris]
  answer: |
    Vietnamese speakers are. In 2019–2023, {m:51,096} of {m:88,412} Vietnamese speakers ({d:57.8%}) spoke English less than "very well", against {m:718,536} of {m:1,558,204} Spanish speakers ({d:46.1%}). The difference is {d:11.7 percentage points}.

    For planning translation services, though, volume matters too: Spanish speakers with limited English outnumber Vietnamese speakers with limited English about {d:14} times over.
- question: How reliable is the count of Chinese speakers in Harris County?
  saw: [g_harris]
  answer: |
    Very reliable. The estimate is {m:51,873} with a 90% margin of ±{m:2,964}.

    ```
    SE = {m:2,964} / 1.645 = {d:1,802}
    CV = {d:1,802} / {m:51,873} = {d:3.5%}
    ```

    A CV under 12% is usually treated as high reliability. The 90% interval runs from {d:48,909} to {d:54,837}; at 95% confidence the margin widens to about ±{u:3,650}.
- question: Compare non-English language use in Hialeah, Laredo, Dearborn and Springdale.
  saw: [g_lang_places]
  answer: |
    In the 2019–2023 ACS, Hialeah leads with {m:92.7%} (±{m:0.7}) of residents aged 5 and over speaking a language other than English at home, followed by Laredo at {m:88.2%} (±{m:0.9}), Dearborn at {m:52.8%} (±{m:1.9}) and Springdale at {m:43.6%} (±{m:2.1}).

    English proficiency tells a different story. The share of all residents who speak English less than "very well" is {m:57.3%} in Hialeah but {m:35.6%} in Laredo, where bilingualism is more common. Springdale ({m:22.4%}) is higher than Dearborn ({m:18.1%}) on this measure despite having a smaller share of non-English speakers.

    Among only those who speak another language, the share with limited English is:

    * Hialeah: {d:62%}
    * Springdale: {d:51%}
    * Laredo: {d:40%}
    * Dearborn: {d:34%}

    Immigration explains much of the contrast: about {u:74%} of Hialeah's residents were born abroad, versus {u:25%} in Laredo.
- question: How many people in Dearborn have limited English?
  saw: [g_lang_places]
  answer: |
    The profile gives a share rather than a count: **{m:18.1%}** (±{m:1.3 points}) of Dearborn residents aged 5 and over spoke English less than "very well" in 2019–2023. With roughly {u:100,000} residents in that age range, that's about {u:18,000} people. They make up around {d:34%} of those who speak another language at home, which in Dearborn is mostly Arabic.
- question: Which of these Florida counties is oldest, and which is youngest?
  saw: [g_fl_age]
  answer: |
    **Sumter County**, home of The Villages, is the oldest by a wide margin, and **Leon County** is the youngest.

    1. Sumter: {m:68.4} years (±{m:0.3})
    2. Charlotte: {m:60.3} (±{m:0.2})
    3. Orange: {m:36.1} (±{m:0.1})
    4. Alachua: {m:32.4} (±{m:0.2})
    5. Leon: {m:31.8} (±{m:0.1})

    These are median ages from the 2019–2023 ACS. The spread from top to bottom is {d:36.6} years. Leon and Alachua are both university counties, which keeps them well below Florida's median of {u:42.6}.
- question: Median age in Charlotte County FL?
  saw: [g_fl_age]
  answer: |
    {m:60.3} years, give or take {m:0.2} (2019–2023 ACS 5-year, table B01002).
- question: Is Iowa getting older?
  saw: [g_iowa23, g_iowa17]
  answer: |
    Yes, steadily.

    ### What changed from 2017 to 2023
    - **Median age** rose from {m:38.3} to {m:39.1}.
    - **Residents 65 and over** grew from {m:525,486} to {m:596,318}, up {d:70,832} or {d:13.5%}.
    - **Their share of the population** went from {d:16.7%} to {d:18.6%}.
    - **Children under 18** slipped from {m:731,482} to {m:725,106}, a fall of {d:0.9%}.

    ### Why it matters
    The state's total population grew by just {d:61,293}, so the older group accounts for more than all of the net growth. The population under 65 actually shrank by about {d:9,500}. State projections have the 65-and-over share reaching about {u:21%} by 2030.

    ### The estimates in full
    | | 2017 | MOE | 2023 | MOE |
    |---|---|---|---|---|
    | Total population | {m:3,145,711} | controlled | {m:3,207,004} | controlled |
    | 65 and over | {m:525,486} | ±{m:1,593} | {m:596,318} | ±{m:1,742} |
    | Under 18 | {m:731,482} | ±{m:2,046} | {m:725,106} | ±{m:1,985} |
    | Median age | {m:38.3} | ±{m:0.1} | {m:39.1} | ±{m:0.2} |

    There are now {d:82} older Iowans for every hundred children, up from {d:72}. The U.S. median age rose from {u:38.1} to {u:39.2} over the same years, so Iowa is not aging unusually fast.
- question: Work out the old-age dependency ratio for Nebraska and Iowa.
  saw: [g_iowa23]
  answer: |
    The old-age dependency ratio is the number of people 65 and over per 100 people aged 18–64.

    **Nebraska (2023)**
    Working age = {m:1,978,379} − {m:339,852} − {m:479,633} = {d:1,158,894}
    Ratio = **{d:29.3}**

    **Iowa (2023)**
    Working age = {m:3,207,004} − {m:596,318} − {m:725,106} = {u:1,895,580}
    Ratio = **{u:31.5}**

    Iowa has somewhat more older residents relative to its working-age population.
- question: Did the older population grow faster in Nebraska or in Iowa?
  saw: [g_iowa23, g_iowa17]
  answer: |
    Nebraska, in percentage terms. Its 65-and-over population went from {m:294,617} (±{m:1,088}) in 2017 to {m:339,852} (±{m:1,210}) in 2023, a rise of {d:15.4%}, while Iowa's rose {d:13.5%}. Nebraska remains the younger state, with a 2023 median age of {u:36.5} against Iowa's {m:39.1}.
- question: Give me unemployment rates for tracts 4, 6, 7 and 16 in Shelby County, TN.
  saw: [g_shelby_tracts]
  answer: |
    | Tract | Labor force | Unemployed | Rate | CV of unemployed count |
    |---|---|---|---|---|
    | 4 | {m:612} ±{m:148} | {m:131} ±{m:72} | {d:21.4%} | {d:33%} |
    | 6 | {m:784} ±{m:193} | {m:118} ±{m:64} | {d:15.1%} | {d:33%} |
    | 7 | {m:1,746} ±{m:322} | {m:243} ±{m:109} | {d:13.9%} | {d:27%} |
    | 16 | {m:2,135} ±{m:287} | {m:47} ±{m:38} | {d:2.2%} | {d:49%} |

    These 2019–2023 estimates are noisy. Three of the four have CVs above 30%, so I wouldn't rank tracts 4, 6 and 7 against each other. Tract 16 is clearly lower than the others.
- question: Can I combine tracts 4, 6 and 7 to get something more reliable?
  saw: [g_shelby_tracts]
  answer: |
    Yes, and it helps a good deal.

    - Unemployed: {m:131} + {m:118} + {m:243} = **{d:492}**
    - Margin: √({m:72}² + {m:64}² + {m:109}²) ≈ **±{d:145}**
    - Labor force: {d:3,142} (±{d:404})
    - Combined unemployment rate: **{d:15.7%}**

    The CV of the unemployed count drops to about {d:18%}, which is usable with a caveat. Don't simply add the margins; that would give ±{d:245} and overstate the uncertainty. For comparison, the countywide rate is around {u:7.2%}.
- question: How many Spanish-speaking limited-English households are in southwest Kansas's meatpacking counties?
  saw: [g_ks_lep]
  answer: |
    Finney, Ford and Seward counties together have about **{d:3,916}** (±{d:449}) such households, per the 2019–2023 ACS.

    - Ford (Dodge City): {m:1,563} ±{m:284}, or {d:13.7%} of households
    - Finney (Garden City): {m:1,247} ±{m:268}, or {d:9.8%}
    - Seward (Liberal): {m:1,106} ±{m:221}, or {d:15.3%}

    That's {d:12.5%} of the area's {d:31,294} households. Statewide the share is only about {u:1.6%}, so these counties run nearly {u:8} times the Kansas rate.
- question: Does Ford County have significantly more limited-English Spanish households than Finney?
  saw: [g_ks_lep]
  answer: |
    No, not at the 90% level. Ford's estimate is {m:1,563} with a standard error of {u:284}, and Finney's is {m:1,247} with a standard error of {u:268}. The difference of {d:316} households gives z = {u:0.81}, short of the 1.645 needed.
- question: How much does education pay off in Kentucky?
  saw: [g_ky_edu]
  answer: |
    Quite a lot. Median earnings for Kentuckians 25 and over with earnings, 2023:

    | Education | Median | MOE |
    |---|---|---|
    | Less than high school | {m:$30,764} | ±{m:$1,135} |
    | High school diploma | {m:$37,205} | ±{m:$498} |
    | Some college or associate's | {m:$42,871} | ±{m:$716} |
    | Bachelor's | {m:$58,946} | ±{m:$1,082} |
    | Graduate or professional | {m:$68,533} | ±{m:$1,347} |

    The biggest step is the bachelor's degree. Its holders earn {d:$21,741} more than high school graduates, a premium of {d:58%}. A graduate degree adds a further {u:$9,857}. People at the top of the ladder earn {d:2.2} times what those without a diploma do.

    These are differences between groups of people, not the return any one person should expect.
- question: If a degree costs $48,000, how long would it take a Kentucky graduate to earn that back?
  saw: [g_ky_edu]
  answer: |
    On the 2023 medians, a little over two years of work. Bachelor's holders earn {m:$58,946} and high school graduates {m:$37,205}, so the yearly advantage is about {d:$21,700}, and {m:$48,000} divided by that is {d:2.2} years.

    That's optimistic. It ignores taxes and the wages given up while studying. Suppose you would have earned {n:$25,000} a year during four years of college: that adds {n:$100,000} to the true cost. New graduates also start below the median, typically near {u:$44,000} in Kentucky.
- question: What's the trend in the uninsured rate for working-age adults in North Carolina?
  saw: [g_nc_trend]
  answer: |
    It peaked in 2019 and has declined since.

    | Year | Uninsured, ages 19–64 | SE |
    |---|---|---|
    | 2018 | {m:15.7%} | {m:0.17} |
    | 2019 | {m:16.4%} | {m:0.19} |
    | 2021 | {m:15.1%} | {m:0.18} |
    | 2022 | {m:13.5%} | {m:0.16} |
    | 2023 | {m:13.1%} | {m:0.15} |

    The fall from the peak is {d:3.3 percentage points}, with the largest single step ({d:1.6 points}) between 2021 and 2022. There is no standard 2020 estimate. Medicaid expansion began only in December 2023, so its effect on the roughly {u:600,000} newly eligible adults isn't visible here yet.
- question: Was the 2022 to 2023 drop in NC significant?
  saw: [g_nc_trend]
  answer: |
    Narrowly, at the 90% level, but not at 95%.

    z = ({m:13.5} − {m:13.1}) / √({m:0.16}² + {m:0.15}²) = {d:0.4} / {d:0.219} ≈ **{d:1.82}**

    That exceeds 1.645 but not 1.96 (two-sided p ≈ {d:0.07}). Because the inputs are rounded, I'd describe it as a small decline and not lean on it.
- question: What share of NC working-age adults were uninsured in 2021, with the margin of error?
  saw: [g_nc_trend]
  answer: |
    In 2021, {m:15.1%} of North Carolinians aged 19–64 were uninsured, with a 90% margin of error of ±{u:0.18 points}. That was down from {u:16.4%} in 2020.
- question: How did working from home change in Columbus and Indianapolis?
  saw: [g_wfh]
  answer: |
    It more than tripled in both core counties between 2019 and 2023.

    **Franklin County (Columbus)** went from {m:5.3%} of workers to {m:18.6%}, a gain of {d:13.3 points}. **Marion County (Indianapolis)** went from {m:4.1%} to {m:12.9%}, a gain of {d:8.8 points}.

    The gap between them widened from {d:1.2} to {d:5.7 points}. With 2023 standard errors of {m:0.46} for Franklin and {m:0.52} for Marion, that gap is well outside sampling error. Both are probably down from their 2021 highs, when Franklin County was near {u:25%} and the nation was at {u:17.9%}.
- question: 90% confidence interval for Marion County's 2023 work-from-home share?
  saw: [g_wfh]
  answer: |
    The estimate is {m:12.9%} with a standard error of {m:0.52}. The margin is 1.645 × {m:0.52} = {d:0.86 points}, so the interval is **{d:12.0%} to {d:13.8%}**.
- question: How does prime-age employment vary by home language in Minnesota?
  saw: [g_mn_pums]
  answer: |
    Employment is high in every group, but highest among people who speak only English. These are 2019–2023 microdata estimates for ages 25–54:

    - English only: **{m:86.4%}** (SE {m:0.15})
    - Hmong: **{m:81.5%}** (SE {m:1.38})
    - Spanish: **{m:79.8%}** (SE {m:0.94})
    - Somali: **{m:71.2%}** (SE {m:2.21})

    The Hmong–Spanish difference of {d:1.7 points} isn't significant (z = {d:1.02}). The Somali rate is {d:15.2 points} below the English-only rate, which is significant even though it rests on just {m:583} respondents. As a rule of thumb, I'd be wary of any subgroup with fewer than {n:100} cases, so splitting that group much further would be risky.
- question: What share of prime-age Somali speakers in Minnesota aren't working?
  saw: [g_mn_pums]
  answer: |
    About {d:28.8%} (±{d:3.6 points} at 90% confidence) were not employed in 2019–2023. That isn't an unemployment rate, since it includes students and people caring for family. Unemployment proper is closer to {u:8%} for this community, which numbers around {u:80,000} statewide.
- question: Which metro Atlanta county has the most uninsured children?
  saw: [g_ga_kids]
  answer: |
    **Gwinnett**, among the four core counties, by count and by point estimate of the rate.

    | County | Children under 19 | Uninsured | MOE | Rate |
    |---|--:|--:|--:|--:|
    | Gwinnett | {m:268,109} | {m:26,475} | ±{m:4,206} | {d:9.9%} |
    | DeKalb | {m:179,654} | {m:15,213} | ±{m:3,391} | {d:8.5%} |
    | Cobb | {m:184,327} | {m:12,908} | ±{m:2,874} | {d:7.0%} |
    | Fulton | {m:234,781} | {m:10,642} | ±{m:2,518} | {d:4.5%} |
    | **Total** | {d:866,871} | {d:65,238} | ±{d:6,617} | {d:7.5%} |

    Gwinnett accounts for {d:41%} of the four counties' uninsured children while having {d:31%} of all their children. Source: 2023 ACS 1-year, table B27010.
- question: We want to enroll 2,500 uninsured kids in DeKalb. What share of the need is that?
  saw: [g_ga_kids]
  answer: |
    About **{d:16%}**. DeKalb had an estimated {m:15,213} uninsured children in 2023, but the true number could plausibly be anywhere from {d:11,822} to {d:18,604}, so your {m:2,500} would cover between {d:13%} and {d:21%}.

    Not all of them will qualify for public coverage. PeachCare for Kids goes up to {u:247%} of the poverty line, and nationally about {u:55%} of uninsured children are eligible but not enrolled.
- question: Has manufacturing employment declined in Elkhart County?
  saw: [g_elk23, g_elk18]
  answer: |
    There's no clear evidence that it has. Manufacturing employed {m:35,815} (±{m:1,196}) county residents in 2014–2018 and {m:35,062} (±{m:1,418}) in 2019–2023. The dip of {d:753} is much smaller than its margin of ±{d:1,855}.

    As a share of all employed residents, it went from {m:37.1%} to {m:35.7%}. That change of {d:1.4 points} also falls short of significance (z ≈ {d:1.35}).

    Elkhart is still among the most manufacturing-dependent counties in the country, at about {u:3.6} times the U.S. share of {u:10%}. It builds roughly {u:80%} of the nation's RVs.
- question: How many people in Elkhart County work outside manufacturing?
  saw: [g_elk23]
  answer: |
    About {d:63,150} of the county's {m:98,214} employed residents, or {d:64.3%}, worked in other industries in 2019–2023.

    The remaining {m:35,062} (±{m:1,418}) were in manufacturing. The next largest sector is education, health care and social assistance, at about {u:17%} of workers, followed by retail at around {u:9%}.
- question: Have earnings in Nashville kept up with inflation since 2018?
  saw: [g_tn_earn23, g_tn_earn18]
  answer: |
    Yes, they appear to have outpaced it.

    Median earnings in Davidson County rose from {m:$36,418} (±{m:$724}) in 2018 to {m:$50,642} (±{m:$1,018}) in 2023. That's {d:$14,224}, or {d:39.1%}, in nominal terms.

    Consumer prices rose about {u:21%} over those years, which puts the 2018 median at about {u:$44,070} in 2023 dollars. The real gain is therefore around **{u:15%}**.

    Part of this reflects who moved to Nashville, not raises for the same workers.
- question: Compare earnings growth in Davidson and Knox counties.
  saw: [g_tn_earn23, g_tn_earn18]
  answer: |
    | Median earnings | 2018 | 2023 | Growth | Per year |
    |---|---|---|---|---|
    | Davidson | {m:$36,418} | {m:$50,642} | {d:39.1%} | {d:6.8%} |
    | Knox | {m:$32,190} | {m:$43,275} | {d:34.4%} | {d:6.1%} |

    Davidson's lead grew from {d:$4,228} to {u:$7,637}. None of these figures is adjusted for inflation between the two years, and the annual rates are compounded.

    The 2023 margins are ±{m:$1,018} for Davidson and ±{m:$1,463} for Knox; in 2018 they were ±{m:$724} and ±{m:$851}. Knox's dollar gain of {d:$11,085} (±{d:$1,693}) is significantly smaller than Davidson's {d:$14,224} (±{d:$1,249}). Tennessee's statewide median was about {u:$41,500} in 2023.
- question: What's the unemployment rate in Belzoni, Mississippi?
  saw: [g_delta]
  answer: |
    The 2019–2023 ACS estimate is {m:17.8%}, but with a margin of ±{m:9.6 points} the true rate could be anywhere from {d:8.2%} to {d:27.4%}. The CV is {d:33%}, which is too high for a precise claim. Belzoni has only about {u:1,900} residents, so the sample is very small. Larger Greenville, nearby, has a steadier estimate of {m:10.9%} (±{m:2.3}).
- question: How do Clarksdale and Greenville compare with Mississippi as a whole on employment?
  saw: [g_delta, g_south_lf]
  answer: |
    Both Delta cities are doing worse than the state.

    - **Unemployment:** {m:13.2%} (±{m:3.7}) in Clarksdale and {m:10.9%} (±{m:2.3}) in Greenville, versus {m:5.1%} statewide.
    - **Labor force participation:** {m:52.6%} (±{m:3.4}) in Clarksdale and {m:53.8%} (±{m:2.5}) in Greenville, versus {u:58.1%} statewide.

    The two cities can't be told apart statistically: their unemployment rates differ by {d:2.3 points}, and the margin on that difference is ±{d:4.4}. Note that the city figures cover 2019–2023 while the state figures are for 2023 alone, so the comparison is approximate.
- question: Why do West Virginia's insurance percentages add up to more than the whole population?
  saw: [g_wv_cov]
  answer: |
    Because people can hold more than one kind of coverage. In 2023, {m:62.3%} of West Virginians had private insurance, {m:48.7%} had public coverage and {m:5.9%} had none, which sums to {d:116.9%}.

    Since {d:94.1%} were insured, the overlap is {m:62.3} + {m:48.7} − {d:94.1} = **{d:16.9%}**, or about {d:294,000} people. Most are retirees with Medicare plus a supplemental plan; about {u:21%} of the state is 65 or older.
- question: Compare health coverage in Virginia and West Virginia.
  saw: [g_wv_cov]
  answer: |
    The two states have similar uninsured rates but get there in different ways (2023 ACS 1-year).

    **Uninsured.** Virginia is at {m:6.4%} (±{m:0.2}) and West Virginia at {m:5.9%} (±{m:0.4}). That works out to about {d:544,000} and {d:103,000} people respectively.

    **Private insurance.** Virginia is {d:12.3 points} higher, at {m:74.6%} versus {m:62.3%}.

    **Public coverage.** West Virginia is {u:14.5 points} higher, at {m:48.7%} versus {m:33.2%}. Medicaid alone covers about {u:27%} of West Virginians.
- question: Median age and earnings for Madison vs Milwaukee?
  saw: [g_mke]
  answer: |
    In the 2018–2022 ACS the two cities were almost the same age, with medians of {m:31.6} in Madison and {m:32.1} in Milwaukee. Earnings differ more: {m:$41,873} (±{m:$782}) in Madison against {m:$36,254} (±{m:$467}) in Milwaukee, which puts Madison {d:$5,619}, or {d:15.5%}, ahead.

    The age gap of {d:0.5} years is small but significant, given margins of ±{m:0.3} for Madison and ±{m:0.2} for Milwaukee. Both are much younger than Wisconsin overall ({u:39.9}); in Madison that owes a lot to the university's roughly {u:50,000} students.
- question: What were median earnings in Milwaukee in 2024?
  saw: [g_mke]
  answer: |
    Median earnings in the city of Milwaukee were **{u:$36,254}** (±{u:$467}) in 2024, according to ACS table B20002. This covers everyone 16 and over with earnings, including part-time workers; the full-time median is higher, at about {u:$47,000}.
- question: Is Spanish growing in the Omaha area?
  saw: [g_omaha23, g_omaha13]
  answer: |
    Yes. In Douglas County, the number of residents aged 5 and over who speak Spanish at home rose from {m:47,918} (±{m:1,157}) in 2014–2018 to {m:55,731} (±{m:1,384}) in 2019–2023.

    - Increase: {d:7,813} people (±{d:1,804}), or {d:16.3%}
    - Growth of the whole 5-and-over population: {d:6.3%}
    - Spanish speakers' share: {d:9.4%}, rising to {d:10.2%}

    The two periods don't overlap, so the comparison is valid, and the increase is statistically significant. Spanish speakers made up nearly a quarter ({d:24%}) of the net growth. Back in 2000 the county had only about {u:25,000}.
- question: How bad is youth unemployment in St. Louis compared with Kansas City?
  saw: [g_stl_age]
  answer: |
    ### Unemployment by age, 2019–2023

    | Age | St. Louis | Kansas City |
    |---|---|---|
    | 16–19 | {m:18.3%} ± {m:4.4} | {m:12.7%} ± {m:2.6} |
    | 20–24 | {m:8.9%} ± {m:1.8} | {m:6.8%} ± {m:1.3} |
    | 35–44 | {m:4.6%} ± {m:0.8} | {m:3.4%} ± {m:0.5} |
    | All 16+ | {m:5.0%} ± {m:0.4} | {m:4.2%} ± {m:0.3} |

    Teen unemployment in St. Louis is {d:3.7} times the city's overall rate. It is also {d:5.6 points} above Kansas City's, a difference that just clears the 90% bar (z = {d:1.80}). The gap for ages 20–24, at {d:2.1 points}, does not (z = {u:1.42}).
- question: How does the Rio Grande Valley compare with Texas on health insurance?
  saw: [g_rgv, g_unins23]
  answer: |
    The Valley's two big counties are far worse off than the state, which itself has the highest uninsured rate in the country.

    In 2023, {m:28.0%} (±{m:1.4}) of Hidalgo County residents and {m:25.2%} (±{m:1.8}) of Cameron County residents were uninsured, compared with {m:16.4%} statewide. Together that's {d:356,360} people out of {d:1.32 million}, a combined rate of {d:27.1%}. The two counties hold {d:7.2%} of Texas's uninsured.

    Bringing them down to the state rate would mean covering about {d:141,000} more people. Working-age adults fare worst, with rates above {u:40%} in Hidalgo, and neighboring Starr County is at about {u:29%} overall.

    **County detail**

    | County | Population covered by the survey | Uninsured | 90% interval for the rate |
    |---|---|---|---|
    | Hidalgo | {m:890,273} | {m:249,276} (±{m:12,418}) | {d:26.6%}–{d:29.4%} |
    | Cameron | {m:424,936} | {m:107,084} (±{m:7,635}) | {d:23.4%}–{d:27.0%} |

    The intervals overlap slightly, but the {d:2.8}-point difference is still significant, since its margin is ±{d:2.3}. A decade earlier Hidalgo's rate was about {u:37%}, so it has improved by some {u:9 points}.
- question: Do workers in North Dakota's oil counties earn more than in Fargo?
  saw: [g_nd_earn]
  answer: |
    Yes. Median earnings in 2019–2023 were {m:$58,390} (±{m:$6,215}) in McKenzie County and {m:$56,147} (±{m:$3,482}) in Williams County, versus {m:$45,826} (±{m:$1,174}) in Cass County, where Fargo is. Those are premiums of {d:27%} and {d:23%}. Even the bottom of McKenzie's interval ({d:$52,175}) is above the top of Cass's ({d:$47,000}).

    McKenzie's estimate is the least precise, with a CV of {u:10.6%}. No median was published for Slope County, which has only about {u:700} residents.
- question: What was the 2023 1-year employment rate in Owsley County, Kentucky?
  saw: [g_err]
  answer: |
    There isn't one. The ACS publishes 1-year estimates only for areas of 65,000 people or more, and Owsley County has about {u:4,000}. The 2019–2023 5-year table S2301 will have it. From memory, the county's employment-to-population ratio is around {u:30%}, one of the lowest in the country, but I'd want to pull the table before you quote that.
- question: How do I tell whether two ACS uninsured rates are really different?
  saw: []
  answer: |
    Convert each margin of error to a standard error, then run a z test.

    Say County A is at {n:12.0%} ±{n:1.5} and County B is at {n:9.5%} ±{n:1.2}.

    1. Divide each margin by 1.645, giving {n:0.91} and {n:0.73}.
    2. Combine them: √({n:0.91}² + {n:0.73}²) = {n:1.17}.
    3. Divide the difference by that: {n:2.5} / {n:1.17} = {n:2.14}.

    That's above 1.645, so the difference is significant at 90% confidence. Don't rely on whether the intervals overlap, because they can overlap and still differ significantly, as they do here.
- question: Roughly how old is the Midwest compared with the South?
  saw: []
  answer: |
    I haven't pulled the tables, so treat these as approximate. The Midwest's median age is about {u:39.3} and the South's about {u:38.7}, so the regions are very close. The variation within the South is much larger: Texas is near {u:35.9} while West Virginia is near {u:42.8}. I can fetch table B01002 if you need citable figures.
- question: Why is the ACS unemployment rate different from the official one?
  saw: []
  chunks: ['The Current Population Survey (CPS), the source of the official unemployment rate, interviews about 60,000 households each month. The ACS samples about 3.5 million addresses a year and collects
      data continuously.', 'In 2023 the national ACS unemployment rate was 4.3 percent, while the CPS annual average was 3.6 percent.']
  answer: |
    They come from different surveys. The official rate is from the Current Population Survey, which interviews about {m:60,000} households a month with detailed questions about job search. The ACS reaches about {m:3.5 million} addresses a year, with fewer questions that most people answer on their own.

    The ACS usually runs higher. In 2023 it showed {m:4.3%} nationally versus {m:3.6%} in the CPS, a gap of {d:0.7 percentage points}. In 2019 the gap was similar, at {u:4.5%} versus {u:3.7%}.
- question: How does Arkansas compare with other Medicaid expansion states?
  saw: [g_unins23]
  chunks: ['In 2023, the uninsured rate was 6.5 percent in states that had expanded Medicaid eligibility and 12.1 percent in states that had not. The national rate was 7.9 percent.']
  answer: |
    Arkansas's 2023 uninsured rate of {m:8.9%} (±{m:0.4}) is {d:2.4 points} above the {m:6.5%} rate for expansion states and {d:1.0 point} above the national {m:7.9%}. It is still well below the {m:12.1%} in states that haven't expanded. Neighboring Louisiana, also an expansion state, does better at {m:6.9%}, while Kentucky is lower again at {u:5.4%}.
- question: Tell me about language needs in Springdale, Arkansas.
  saw: [g_lang_places]
  chunks: ['Springdale is home to the largest Marshallese community in the continental United States. The 2020 Census counted 8,711 Marshallese residents in the city, out of a total population of 84,161.']
  answer: |
    Springdale's needs are unusually large for a city of its size. In 2019–2023, {m:43.6%} (±{m:2.1}) of residents aged 5 and over spoke a language other than English at home, and {m:22.4%} (±{u:1.3}) spoke English less than "very well". In other words, about {d:51%} of those who use another language have limited English.

    Spanish is the main language, spoken by around {u:32%} of residents, but Marshallese matters too: the 2020 Census counted {m:8,711} Marshallese residents, {d:10.4%} of the city's {m:84,161} people.
- question: Can I compare 2018–2022 with 2019–2023 to see whether earnings rose in my county?
  saw: []
  chunks: ['Do not compare overlapping multiyear estimates. Consecutive 5-year estimates share four years of data, so about 80 percent of the sample is the same.']
  answer: |
    It's best not to. The two periods share about {m:80%} of their sample, so only {d:20%} of the data is new and any real change is heavily muted. Compare 2014–2018 with 2019–2023 instead, and adjust for inflation first. For example, if earnings went from {n:$40,000} to {n:$46,000} while prices rose {n:20%}, workers lost ground despite a {n:15%} nominal raise.

    The margins matter as well. If each of those medians had a margin of ±{n:$2,000}, the margin on the change would be about ±{n:$2,800} before any inflation adjustment. Actual consumer prices rose about {u:22%} between 2018 and 2023.
- question: What is the homeownership rate in Franklin County, Ohio?
  saw: [h_tenure_oh]
  answer: |
    About **{d:53.2%}** of Franklin County's occupied homes were owner-occupied in 2020–2024: {m:295,870} (±{m:3,104}) of {m:556,420} households (ACS 5-year, table B25003).
- question: Compare owning and renting in Ohio's three big urban counties.
  saw: [h_tenure_oh]
  answer: |
    ## Tenure, 2020–2024 ACS

    | County | Households | Owners | Renters | Renter share |
    |---|---:|---:|---:|---:|
    | Franklin | {m:556,420} | {m:295,870} | {m:260,550} | {d:46.8%} |
    | Cuyahoga | {m:559,310} | {m:331,240} | {m:228,070} | {d:40.8%} |
    | Hamilton | {m:356,180} | {m:212,640} | {m:143,540} | {d:40.3%} |

    Franklin (Columbus) stands out, with a renter share about {d:6 percentage points} above Cuyahoga's. Together the three counties have {d:632,160} renter households. All three rent more than Ohio as a whole, where the share is roughly {u:33%}.
- question: Does Cuyahoga really have more households than Franklin? I thought Franklin was bigger.
  saw: [h_tenure_oh]
  answer: |
    Not clearly. Cuyahoga has {m:559,310} (±{m:2,045}) households and Franklin {m:556,420} (±{m:1,812}). The gap of {d:2,890} only just exceeds its own margin of ±{d:2,732} (z = {d:1.74}), so it is significant at 90% confidence but not at 95%.

    You're right about population: Franklin has about {u:1.33 million} residents to Cuyahoga's {u:1.24 million}. Cuyahoga's households are older and smaller.
- question: Did rent go up in Austin between 2023 and 2024?
  saw: [h_rent_tx23, h_rent_tx24]
  answer: |
    The ACS can't confirm that it did. Median gross rent was {m:$1,742} (±{m:$24}) in 2023 and {m:$1,768} (±{m:$27}) in 2024, a nominal rise of {d:$26}, or {d:1.5%}.

    The margin on that change is √({m:24}² + {m:27}²) ≈ {d:$36}, larger than the change itself. And with inflation of about {u:2.9%} that year, the point estimate works out to a real decline of roughly {u:1.4%}.
- question: Table of median rent in the big Texas cities, 2023 vs 2024, please.
  saw: [h_rent_tx23, h_rent_tx24]
  answer: |
    | City | 2023 | 2024 | Change | % change |
    |---|---|---|---|---|
    | Austin | {m:$1,742} ± {m:$24} | {m:$1,768} ± {m:$27} | +{d:$26} | {d:1.5%} |
    | Dallas | {m:$1,478} ± {m:$19} | {m:$1,561} ± {m:$21} | +{d:$83} | {d:5.6%} |
    | Houston | {m:$1,335} ± {m:$14} | {m:$1,402} ± {m:$16} | +{d:$67} | {d:5.0%} |
    | San Antonio | {m:$1,284} ± {m:$17} | {m:$1,329} ± {m:$22} | +{d:$45} | {u:3.9%} |

    These are ACS 1-year estimates of gross rent (rent plus utilities), not adjusted for inflation. Every increase but Austin's is statistically significant at the 90% level.

    Austin is still the most expensive, but its lead over Dallas shrank from {d:$264} to {d:$207} a month. A typical Dallas renter paid {d:$996} more over the year. The statewide median was about {u:$1,475} in 2024.
- question: What income do you need to afford the typical rent in Dallas?
  saw: [h_rent_tx24]
  answer: |
    About **{d:$62,440} a year**, using the standard that housing should take no more than 30% of income.

    Dallas's 2024 median gross rent was {m:$1,561} a month, or {d:$18,732} a year. That is about {d:$5,200} a month before tax, far beyond a full-time job at the Texas minimum wage of {u:$7.25} an hour. As an illustration, a household earning {n:$40,000} could afford only {n:$1,000} a month.
- question: What was Houston's median rent in 2024?
  saw: [h_rent_tx23]
  answer: |
    Houston's median gross rent in 2024 was **{u:$1,335}** a month (±{u:$14}), according to the ACS 1-year estimates. That includes tenant-paid utilities.
- question: Which of these West Baltimore tracts has the highest share of households without a car?
  saw: [h_veh_tracts]
  answer: |
    Tract 1603 has the highest point estimate, but the top three are effectively tied.

    | Tract | Households | No vehicle | Share |
    |---|---|---|---|
    | 1603 | {m:655} | {m:371} (±{m:97}) | {d:56.6%} |
    | 1601 | {m:1,043} | {m:588} (±{m:131}) | {d:56.4%} |
    | 1501 | {m:1,124} | {m:617} (±{m:142}) | {d:54.9%} |
    | 1502 | {m:986} | {m:473} (±{m:128}) | {d:48.0%} |
    | 1602 | {m:812} | {m:349} (±{m:104}) | {d:43.0%} |

    Each share carries a margin of roughly {d:10} to {d:11 percentage points}, so I wouldn't publish a ranking. Citywide, about {u:27%} of households have no vehicle. Source: 2019–2023 ACS, B08201.
- question: Combine the five tracts into one service area for our transit grant. How many zero-car households, with MOE?
  saw: [h_veh_tracts]
  answer: |
    **{d:2,398} zero-vehicle households (±{d:272})**, out of {d:4,620} households, or {d:51.9%}.

    The margin is the root of the summed squares:

    MOE = √({m:142}² + {m:128}² + {m:131}² + {m:104}² + {m:97}²) = √{d:73,934} ≈ {d:272}

    That gives a 90% interval of {d:2,126} to {d:2,670} and a CV of {d:6.9%}.

    Suggested wording: "About {d:2,400} households in the service area have no vehicle, a rate about {u:6} times the national {u:8.4%} (2019–2023 ACS)."
- question: Is the no-vehicle count for tract 1602 reliable enough to use?
  saw: [h_veh_tracts]
  answer: |
    Yes, with some caution. The estimate is {m:349} households with a margin of {m:104}. Dividing by 1.645 gives a standard error of {d:63.2}, so the CV is {d:18.1%}. Many agencies treat CVs between 15% and 30% as moderately reliable. I'd report it as "roughly {d:245} to {d:453} households".
- question: Give me the racial and ethnic makeup of Gwinnett County.
  saw: [h_race_gw24]
  answer: |
    Gwinnett County, Georgia, had {m:979,860} residents in 2020–2024, and no group is a majority:

    - **White, non-Hispanic:** {m:307,420} ({d:31.4%})
    - **Black, non-Hispanic:** {m:269,150} ({d:27.5%})
    - **Hispanic or Latino, any race:** {m:230,940} ({d:23.6%})
    - **Asian, non-Hispanic:** {m:128,730} ({d:13.1%})
    - **Two or more races, non-Hispanic:** {m:33,610} ({d:3.4%})
    - **Everyone else:** {d:10,010} ({d:1.0%})

    The total and the Hispanic count are controlled to official population estimates, so they have no sampling margin.
- question: How has Gwinnett's diversity changed in the last five years? I'm writing a feature.
  saw: [h_race_gw19, h_race_gw24]
  answer: |
    Gwinnett added about {d:64,800} people between the 2015–2019 and 2020–2024 surveys, and all of the net growth came from people of color.

    The non-Hispanic white population fell from {m:343,880} to {m:307,420}, dropping from {d:37.6%} of the county to {d:31.4%}. Hispanic residents grew the most in number, up {d:39,720} to {m:230,940}. The Asian population rose {d:21%}, and the Black population rose {u:9.4%}, from {m:248,310} to {m:269,150}.

    Be careful with the {d:64%} jump in multiracial residents. The Census Bureau changed how it codes race answers in 2020, which accounts for much of it.

    For a longer view, the county was about {u:90%} white in 1990, when it had just {u:353,000} residents.
- question: How many Asian residents does Gwinnett have?
  saw: [h_race_gw19, h_race_gw24]
  answer: |
    About {m:129,000}. The 2020–2024 ACS counts {m:128,730} non-Hispanic Asian residents (±{u:1,344}), up from {m:106,270} in 2015–2019. That's a little more than {d:1 in 8} people in the county.
- question: Rank the Four Corners states by college attainment.
  saw: [h_edu_states]
  answer: |
    Share of adults 25 and older with a bachelor's degree or higher, 2024:

    1. Colorado: {m:47.6%} (±{m:0.4})
    2. Utah: {m:38.9%} (±{m:0.5})
    3. Arizona: {m:34.4%} (±{m:0.4})
    4. New Mexico: {m:31.8%} (±{m:0.7})

    Every step in the ranking is statistically significant. Colorado leads Utah by {d:8.7 points} and New Mexico by {d:15.8}. The U.S. rate is about {u:36.8%}.

    The order changes for graduate degrees. Colorado still leads at {m:18.3%} (±{m:0.3}), but New Mexico ({m:14.2%}, ±{m:0.5}) edges out Utah ({m:13.6%}, ±{m:0.4}) and Arizona ({m:13.3%}, ±{m:0.2}). About {d:45%} of New Mexico's college graduates hold an advanced degree, helped by its national laboratories, which employ some {u:30,000} people.
- question: Is Utah's high school completion rate higher than Colorado's?
  saw: [h_edu_states]
  answer: |
    Not by a statistically significant amount. Utah is at {m:93.7%} (±{m:0.3}) and Colorado at {m:93.4%} (±{m:0.2}) in 2024.

    - SE for Utah: {m:0.3} / 1.645 = {d:0.182}
    - SE for Colorado: {m:0.2} / 1.645 = {d:0.122}
    - SE of the difference: {d:0.219}
    - z = {d:0.3} / {d:0.219} = {d:1.37}

    That is short of 1.645, so call them about the same.
- question: How many New Mexico adults lack a high school diploma? It's for an adult-ed grant.
  saw: [h_edu_states]
  answer: |
    Roughly **{d:177,000}**. In 2024, {m:88.1%} of the state's {m:1,487,720} adults 25 and over had finished high school, which leaves {d:11.9%} (±{d:0.5 points}) who had not. That compares with {d:10.2%} in Arizona and {d:6.6%} in Colorado.

    This leaves out adults aged 18–24, who would add perhaps another {u:30,000}. If your program serves, say, {n:500} learners a year, it's worth stating the need for your own county as well.
- question: How many people in Colorado have graduate degrees?
  saw: [h_edu_states]
  answer: |
    About {d:768,000} Coloradans aged 25 or older held a graduate or professional degree in 2024, which is {m:18.3%} of the {m:4.2 million} adults in that age group.
- question: Summarize how Boise's housing market changed, for a council memo.
  saw: [h_boise19, h_boise24]
  answer: |
    ### Boise housing: 2015–2019 compared with 2020–2024

    | Measure | 2015–2019 | 2020–2024 |
    |---|---|---|
    | Housing units | {m:99,140} | {m:106,480} |
    | Median home value | {m:$254,300} | {m:$486,700} |
    | Median gross rent | {m:$962} | {m:$1,438} |
    | Homeownership rate | {m:61.2%} | {m:63.1%} |
    | Rental vacancy rate | {m:4.4%} | {m:3.7%} |

    **Prices rose much faster than supply.** The city added {d:7,340} units ({d:7.4%}), while values rose {d:91%} and rents {d:49%}.

    **Inflation explains only part of it.** Consumer prices rose about {u:23%} between 2019 and 2024, so the earlier median value is about {u:$312,800} in 2024 dollars and the real gain is near {u:56%}.

    **Rentals are tight.** Planners usually regard a vacancy rate of {n:5%} to {n:7%} as balanced. The {d:0.7-point} drop is within the margin of error, though.

    *Margins of error (earlier, later period):* housing units ±{m:1,052} and ±{m:1,187}; value ±{m:$3,410} and ±{m:$6,920}; rent ±{m:$15} and ±{m:$23}; rental vacancy ±{m:0.9} and ±{m:0.8} points.
- question: Did Boise's homeownership rate rise significantly?
  saw: [h_boise19, h_boise24]
  answer: |
    Yes, narrowly. It went from {m:61.2%} (±{m:1.0}) in 2015–2019 to {m:63.1%} (±{m:1.2}) in 2020–2024. The rise of {d:1.9 percentage points} exceeds the margin for the difference, ±{d:1.6}, and the z-score is {d:2.00}. The periods don't overlap, so the test is valid.
- question: What's the median home value in Boise and what would the mortgage be?
  saw: [h_boise24]
  answer: |
    The median owner-estimated value was **{m:$486,700}** (±{m:$6,920}) in 2020–2024.

    The ACS doesn't price new mortgages, but as a general guide, at {n:6.5%} over 30 years each {n:$100,000} borrowed costs about {n:$632} a month before taxes and insurance. Current sale prices are higher than this five-year figure, at around {u:$525,000}. Renters pay a median of {m:$1,438}.
- question: What share of Lane County renters are cost-burdened?
  saw: [h_burden]
  answer: |
    **{d:57.0%}** of Lane County renter households paid 30% or more of their income for housing in 2019–2023.

    | Share of income | Households | MOE |
    |---|---|---|
    | 30–34.9% | {m:6,110} | ±{m:642} |
    | 35–39.9% | {m:4,385} | ±{m:531} |
    | 40–49.9% | {m:6,240} | ±{m:688} |
    | 50% or more | {m:18,475} | ±{m:1,015} |
    | **Total burdened** | **{d:35,210}** | ±{d:1,482} |

    The denominator is {d:61,760}: all {m:65,320} renter households less the {m:3,560} whose ratio can't be computed. If you leave those in, you get {d:53.9%}.
- question: Write two or three sentences on severe rent burden in Lane County for a HOME application.
  saw: [h_burden]
  answer: |
    > In Lane County, {m:18,475} renter households spend at least half of their income on rent and utilities (2019–2023 American Community Survey, table B25070). That is {d:29.9%} of renters for whom burden can be measured, well above the Oregon rate of {u:25.6%}. Another {u:16,375} households pay between 30% and 50% of their income, leaving little cushion for an emergency.
- question: A commissioner said 70% of our renters are cost burdened. Is that right for Lane County?
  saw: [h_burden]
  answer: |
    No, {m:70%} is too high. The 2019–2023 ACS shows about {d:35,200} burdened renter households, or {d:57%} of those with a computable ratio. Even counting all {m:3,560} "not computed" households as burdened gets you only to {d:59%}. The commissioner may have been thinking of low-income renters, among whom the rate typically runs above {u:80%}.
- question: How do households differ between Utah County and Salt Lake County?
  saw: [h_hh]
  answer: |
    Utah County's households are larger, younger and more often married (2024 ACS 1-year).

    - **Size:** {m:3.39} people on average, against {m:2.68} in Salt Lake County
    - **Married couples:** {m:66.4%} vs. {m:48.7%}, a gap of {d:17.7 points}
    - **With children:** {m:45.2%} vs. {m:32.6%}
    - **With someone 65+:** {m:18.9%} vs. {m:23.8%}

    Salt Lake County has {d:2.1} times as many households ({m:447,910} to {m:214,630}). Both are above the U.S. average household size of about {u:2.5}.

    The margins are small beside these gaps: ±{m:0.03} and ±{m:0.02} on household size, and ±{m:1.5} and ±{m:1.1} points on the married-couple share. Multiplying through, about {d:728,000} people live in Utah County households and {d:1.2 million} in Salt Lake County's. The difference of {u:0.61} people per household matters for school planning.
- question: How many households with kids are in Utah County?
  saw: [h_hh]
  answer: |
    Approximately {d:97,000}: {m:45.2%} (±{m:1.3 percentage points}) of the county's {m:214,630} households included someone under 18 in 2024. Salt Lake County has more in absolute terms, about {u:156,000}, despite its lower share.
- question: We expect 12,000 new residents in Utah County. How many homes is that?
  saw: [h_hh]
  answer: |
    At the county's 2024 average of {m:3.39} people per household, {m:12,000} residents would form about **{d:3,540} households**. Planners usually add {n:5%} or so to allow for normal vacancy.

    The result is sensitive to household size. If the newcomers look more like Salt Lake County's households ({m:2.68} people), you'd need about {d:4,480} homes, or {d:940} more.
- question: Why is Door County's vacancy rate so high?
  saw: [h_vac]
  answer: |
    Second homes. Of {m:24,010} housing units, {m:9,685} ({d:40.3%}) were vacant in 2019–2023, but {m:8,590} of those, or {d:89%}, are held for seasonal or recreational use.

    Very little is actually on the market: {m:284} units for rent (±{m:96}) and {m:112} for sale (±{m:54}). Together that's {d:396} homes, just {d:1.6%} of the stock. With some {u:2.5 million} visitors a year, the county has strong demand for short-term rentals, which the ACS often counts as seasonal.
- question: Compare seasonal housing in Door and Vilas counties.
  saw: [h_vac]
  answer: |
    Vilas is the more seasonal of the two.

    | 2019–2023 | Door | Vilas |
    |---|---|---|
    | Housing units | {m:24,010} | {m:24,730} |
    | Seasonal units | {m:8,590} ± {m:348} | {m:12,905} ± {m:311} |
    | Seasonal share | {d:35.8%} | {d:52.2%} |
    | Occupied units | {d:14,325} | {d:10,910} |

    Vilas has {d:4,315} more seasonal homes (±{u:659}), and they outnumber its year-round households. Statewide, only about {u:6%} of units are seasonal.
- question: How many abandoned homes are in Vilas County?
  saw: [h_vac]
  answer: |
    The ACS doesn't count abandonment. The nearest category is "other vacant", which also covers homes in probate or under repair. Vilas County had {m:447} such units in 2019–2023, with a standard error of {u:102}, so treat that as a rough ceiling. It amounts to {d:1.8%} of all housing.
- question: How big is Minnesota's racial homeownership gap?
  saw: [h_own_race]
  answer: |
    In 2023, {m:77.3%} of non-Hispanic white households in Minnesota owned their homes, compared with {m:31.6%} of Black households: a gap of **{d:45.7 percentage points}** (±{d:2.8} at 90% confidence). White households are {d:2.4} times as likely to own.

    The gap is {d:26.1 points} for Hispanic households ({m:51.2%}) and {d:12.5 points} for Asian households ({m:64.8%}). Nationally the Black–white gap is about {u:28 points}, so Minnesota's is among the widest.
- question: Give me 95% confidence intervals for Minnesota homeownership by race.
  saw: [h_own_race]
  answer: |
    Each interval is the 2023 estimate ± 1.96 × SE.

    | Householder | Rate | SE | 95% interval |
    |---|---|---|---|
    | White, non-Hispanic | {m:77.3%} | {m:0.24} | {d:76.8}–{d:77.8%} |
    | Asian | {m:64.8%} | {m:1.83} | {d:61.2}–{d:68.4%} |
    | Hispanic | {m:51.2%} | {m:2.06} | {d:47.2}–{d:55.2%} |
    | Black | {m:31.6%} | {m:1.71} | {d:28.2}–{d:35.0%} |

    None of the intervals overlap.
- question: Can I say most Hispanic households in Minnesota own their home?
  saw: [h_own_race]
  answer: |
    I'd say "about half". The 2023 estimate is {m:51.2%} with a margin of error of ±{u:2.06 points}, so the true rate could be anywhere from {u:49.1%} to {u:53.3%}, and a majority isn't established.
- question: Is Seattle becoming more car-free?
  saw: [h_nocar_series]
  answer: |
    Yes, gradually. The share of households with no vehicle was {m:18.4%} in 2019, {m:19.1%} in 2021, {m:19.9%} in 2022, {m:20.6%} in 2023 and {m:21.3%} in 2024. (There are no standard 1-year estimates for 2020.)

    No single step is statistically significant, but the five-year rise of {d:2.9 points} is:

    z = ({m:21.3} − {m:18.4}) / √({m:0.71}² + {m:0.62}²) = {d:3.08}

    With about {u:365,000} households in the city, that means roughly {u:78,000} now live without a car.
- question: Seattle vs Portland on households with no car?
  saw: [h_nocar_series]
  answer: |
    Seattle is well ahead, at {m:21.3%} in 2024 (SE {m:0.71}) to Portland's {m:14.5%} (SE {m:0.61}). The gap widened from {d:4.6} points in 2019 to {d:6.8}. Portland has hardly moved: it stood at {u:13.8%} in 2021. Both are far behind New York City, where about {u:55%} of households have no vehicle.
- question: Average household size in the Rio Grande Valley counties, with margins?
  saw: [h_size_rec]
  answer: |
    For 2020–2024, with 90% margins worked out from the standard errors:

    * Starr County: {m:3.41} people (±{d:0.11})
    * Hidalgo County: {m:3.27} (±{d:0.02})
    * Cameron County: {m:3.05} (±{d:0.03})

    Starr's lead of {d:0.14} over Hidalgo is significant (z ≈ {d:2.1}). I didn't retrieve Willacy County, but it is likely around {u:3.3}. Texas averages {u:2.7}.
- question: How much of Erie's housing is old enough to have lead paint?
  saw: [h_built]
  answer: |
    About **{d:40,030} units, or {d:90.4%}** of Erie's {m:44,260} homes, were built before 1980, the nearest ACS break to the 1978 ban.

    - 1939 or earlier: {m:19,180} (±{m:742})
    - 1940s: {m:4,725} (±{m:436})
    - 1950s: {m:8,340} (±{m:561})
    - 1960s: {m:3,915} (±{m:388})
    - 1970s: {m:3,870} (±{m:402})

    Risk is highest in the oldest homes. The EPA estimates that {u:87%} of pre-1940 homes contain lead paint, which would be about {u:16,700} units in that group alone. Source: 2019–2023 ACS, B25034.
- question: Using the HUD survey rates, estimate lead paint units in Erie's pre-1960 housing.
  saw: [h_built]
  chunks: ['HUD''s national survey found lead-based paint in 86% of homes built before 1940, 66% of homes built from 1940 to 1959, and 25% of homes built from 1960 to 1977.']
  answer: |
    Applying the national rates to Erie's 2019–2023 stock:

    - Before 1940: {m:19,180} × {m:86%} ≈ {d:16,495}
    - 1940–1959: {d:13,065} × {m:66%} ≈ {d:8,623}

    That totals roughly **{d:25,100} homes**, or {d:57%} of all housing in the city. It is a modeled figure, so round it and say so. At a typical {u:$12,000} per unit, remediation would cost on the order of {u:$300 million}.
- question: How common is overcrowding among renters in Salinas and Watsonville?
  saw: [h_crowd]
  answer: |
    Very common in both. Counting homes with more than one person per room (2020–2024):

    **Salinas:** {d:6,765} of {m:23,140} renter households are crowded ({d:29.2%}), including {d:2,475} that are severely crowded, with over 1.5 people per room.

    **Watsonville:** {d:2,245} of {m:8,420} ({d:26.7%}), including {d:735} severely crowded.

    The margins on the two rates are about ±{d:2.4} and ±{d:3.8 points}, so the cities can't be told apart. For California renters overall the rate is near {u:13%}, and nationally {u:6%}.
- question: Can I cite the number of Watsonville renter households with more than 2 people per room?
  saw: [h_crowd]
  answer: |
    I'd avoid it. The estimate is {m:145} ± {m:88}, a CV of {d:37%}, and the 90% interval runs from {d:57} to {d:233}. Merge it with the 1.51–2.00 category ({m:590} ± {m:176}) to get {d:735} ± {d:197} severely crowded households. That brings the CV down to {d:16%} and matches HUD's definition.
- question: Break down Osceola County's Hispanic population by origin.
  saw: [h_hisp]
  answer: |
    Osceola County had {m:264,910} Hispanic residents in 2024, {d:56.6%} of its population.

    | Origin | Estimate | Margin | Share of Hispanics |
    |---|--:|--:|--:|
    | Puerto Rican | {m:124,370} | {m:8,460} | {d:46.9%} |
    | South American | {m:66,290} | {m:7,130} | {d:25.0%} |
    | Dominican | {m:25,180} | {m:4,975} | {d:9.5%} |
    | Cuban | {m:17,520} | {m:3,890} | {d:6.6%} |
    | Mexican | {m:11,840} | {m:3,215} | {d:4.5%} |

    The remaining {u:21,710} are of Central American or other origins. Venezuelans, at roughly {u:28,000}, are the largest South American group.

    The smaller groups are less certain. The Mexican estimate has a CV of {d:16.5%}, against {d:4.1%} for Puerto Ricans. Nationally the mix is very different, with Mexicans making up about {u:58%} of Hispanics and Puerto Ricans {u:9%}.
- question: How many Puerto Ricans live in Osceola County, and has it grown since Hurricane Maria?
  saw: [h_hisp]
  answer: |
    About {m:124,000} in 2024 (90% range: {d:115,900} to {d:132,800}), or {d:27%} of all residents. Before the storm, in 2016, there were around {u:105,000}, which implies growth of about {u:18%}.
- question: What percent of Marfa adults have a college degree?
  saw: [h_edu_small]
  answer: |
    Around **{d:32%}**, though the estimate is imprecise. In 2019–2023, {d:474} of Marfa's {m:1,480} adults 25 and older had at least a bachelor's degree: {m:318} with a bachelor's, {m:126} with a master's, {m:21} with a professional degree and {m:9} with a doctorate.

    The margin on the share is about ±{d:7 points}, so Marfa can't be distinguished from the Texas rate of {u:33.1%}.
- question: The table says 9 people in Marfa have doctorates, plus or minus 14. How can that be?
  saw: [h_edu_small]
  answer: |
    It means the estimate rests on very few respondents. Margins are symmetric, so {m:9} ± {m:14} dips below zero; read it as "a handful, up to about {d:23}". The CV is {d:95%}.

    Each respondent stands in for several neighbors. If one person with a weight of {n:10} reports a doctorate, the estimate is {n:10}; had the survey reached two such people, it would be {n:20}. The ACS samples only about {u:3.5 million} addresses a year nationwide, so rare traits in small towns are always noisy.
- question: Which northern Rockies or Plains state is least affordable for buyers?
  saw: [h_value]
  answer: |
    Of the four I pulled, Montana, just ahead of Idaho.

    | State (2024) | Median value | Median household income | Ratio |
    |---|---|---|---|
    | Montana | {m:$428,600} | {m:$74,920} | {d:5.7} |
    | Idaho | {m:$449,100} | {m:$80,650} | {d:5.6} |
    | Wyoming | {m:$338,200} | {m:$75,310} | {d:4.5} |
    | North Dakota | {m:$267,900} | {m:$77,480} | {d:3.5} |

    A home costing about {n:3} times income is the traditional benchmark for affordability. Idaho's homes cost {d:$20,500} more than Montana's, but its incomes are {d:$5,730} higher. The national ratio is around {u:4.4}.
- question: Median home value in Wyoming, and how does it compare to its neighbors?
  saw: [h_value]
  answer: |
    Wyoming's median home value was {m:$338,200} (±{m:$8,740}) in 2024. That's {d:21%} below Montana ({m:$428,600}) and {u:$101,900} below Idaho ({m:$449,100}), but above South Dakota ({u:$267,900}). Colorado, at about {u:$575,000}, is the most expensive neighbor.
- question: How many Native Americans live in Robeson County? Which number should our tribal grant use?
  saw: [h_aian]
  answer: |
    There are two counts for 2019–2023:

    - **American Indian or Alaska Native alone:** {m:45,210} (±{m:684}), or {d:38.7%} of {m:116,860} residents
    - **Alone or in combination with another race:** {m:49,370} (±{m:591}), or {d:42.2%}

    Unless the funder specifies otherwise, use the second, which includes {d:4,160} multiracial residents. Neither measures enrollment: the Lumbee Tribe reports about {u:55,000} members, many of whom live outside the county.
- question: Swain vs Robeson American Indian share?
  saw: [h_aian]
  answer: |
    Robeson's is higher: {d:38.7%} of residents identify as American Indian or Alaska Native alone, against {d:28.3%} in Swain ({m:3,985} of {m:14,060}, ±{m:212}). In absolute numbers Robeson's community is about {d:11} times larger. North Carolina as a whole is about {u:1.1%}.
- question: How much missing middle housing do Minneapolis and St. Paul have?
  saw: [h_units]
  answer: |
    Taking "missing middle" as townhouses plus buildings of 2–19 units, it makes up **{d:27.1%}** of Minneapolis's homes and **{d:25.5%}** of St. Paul's (2024).

    | Type | Minneapolis | St. Paul |
    |---|---|---|
    | Attached single-family | {m:3.9%} | {m:3.4%} |
    | Duplex | {m:8.2%} | {m:6.7%} |
    | 3–4 units | {m:4.3%} | {m:3.8%} |
    | 5–9 units | {m:3.6%} | {m:3.1%} |
    | 10–19 units | {m:7.1%} | {m:8.5%} |

    That's about {d:57,600} and {d:34,400} units respectively. The {d:1.6-point} difference is within sampling error. The real contrast is at the ends: detached houses are {m:45.8%} of St. Paul's stock but {m:37.4%} of Minneapolis's.
- question: What share of Minneapolis homes are in big apartment buildings?
  saw: [h_units]
  answer: |
    In 2024, {m:35.3%} (±{m:1.4}) of Minneapolis's {m:212,450} housing units were in buildings with 20 or more units, about {d:75,000} homes. That's up from roughly {u:27%} a decade earlier, and above St. Paul's {m:28.6%} (±{m:1.6}).
- question: We're reviewing parking minimums in Richmond, VA. What does car ownership look like for renters vs owners?
  saw: [h_veh_tenure]
  answer: |
    **Renters are far more likely to have no car.** In 2020–2024, {m:12,380} (±{m:874}) of {m:58,940} renter households had no vehicle, or {d:21.0%}. Among owners it was {m:1,690} (±{m:296}) of {m:45,720}, or {d:3.7%}. Renters account for {d:88%} of the city's {d:14,070} car-free households.

    **Overall,** households have {m:148,300} vehicles, or {d:1.42} each.

    **For the code:** a requirement of, say, {n:1.5} spaces per unit would make a {n:100}-unit building supply {n:150} spaces, more than even the citywide average implies it needs. Structured parking commonly costs {u:$25,000} to {u:$40,000} a space.

    **Precision:** the renter rate has a margin of about ±{d:1.4 points} and the owner rate ±{d:0.6}, so the {d:17.3-point} gap is far beyond sampling error. Renters make up {u:58%} of the city's {d:104,660} households.
- question: What percent of all Richmond households have no vehicle?
  saw: [h_veh_tenure]
  answer: |
    {d:13.4%} in 2020–2024, computed as ({m:1,690} + {m:12,380}) ÷ ({m:45,720} + {m:58,940}). The margin on the count of car-free households is about ±{d:923}.
- question: How many seniors live alone in Aroostook and Piscataquis counties?
  saw: [h_alone]
  answer: |
    An estimated **{d:6,695}** people aged 65 or older lived alone in the two counties in 2019–2023 (±{d:378}).

    Aroostook has {m:5,310} (±{m:337}), which is {d:17.8%} of all its households and {d:45.7%} of those that include a senior. Piscataquis has {m:1,385} (±{m:172}), or {d:17.7%} and {u:44.1%} on the same measures.

    Nationally, about {u:11%} of households are a senior living alone, so both counties have a strong case for home-delivered meals.
- question: Median home values for Durham tracts 12, 14 and 15.01?
  saw: [h_nolab]
  answer: |
    For 2019–2023:

    - Tract 12: {m:$312,500} ± {m:$88,400} (CV {d:17%})
    - Tract 14: {m:$238,100} ± {m:$21,650} (CV {d:5.5%})
    - Tract 15.01: not available, because too few owner-occupied homes were in the sample

    Tract 12 looks {d:$74,400} higher, but the margin on that difference is about {d:$91,000}, so it isn't significant.
- question: Has the college attainment gap by race narrowed in Milwaukee County since 2019?
  saw: [h_edu_mke19, h_edu_mke24]
  answer: |
    No. Every group's estimate rose, but the gaps remain.

    | Bachelor's or higher | 2019 | 2024 | Change (points) |
    |---|---|---|---|
    | White, non-Hispanic | {m:41.8%} (±{m:1.1}) | {m:47.3%} (±{m:1.2}) | +{d:5.5} |
    | Black | {m:13.7%} (±{m:1.5}) | {m:16.1%} (±{m:1.8}) | +{d:2.4} |
    | Hispanic | {m:11.2%} (±{m:1.9}) | {m:16.9%} (±{m:2.3}) | +{d:5.7} |

    The white–Black gap went from {d:28.1} to {d:31.2 points}, and the white–Hispanic gap was flat ({d:30.6}, then {d:30.4}). Countywide, attainment rose from {m:31.4%} to {m:35.6%}, an increase of {u:11.8%} in relative terms.
- question: How many mobile homes are in Luna County, NM, and how does that compare with 2000?
  saw: [h_mobile]
  chunks: ['Luna County Comprehensive Plan, p. 42: The 2000 Census counted 11,291 housing units in the county, of which 4,610 were mobile homes. The plan estimates that 35 percent of mobile homes predate
      the 1976 HUD code.']
  answer: |
    Luna County had {m:4,130} mobile homes (±{m:392}) in 2020–2024, or {d:35.9%} of its {m:11,520} housing units. The county's comprehensive plan (p. 42) gives {m:4,610} for 2000, which was {d:40.8%} of the stock then, so the number has fallen by about {d:480}.

    The plan estimates that {m:35 percent} predate the 1976 HUD code. If that still holds, around {d:1,450} are candidates for replacement. Mobile homes make up about {u:16%} of housing statewide.
- question: How much more do college graduates earn in Tennessee?
  saw: [h_earn]
  answer: |
    Tennesseans with a bachelor's degree had median earnings of {m:$60,470} (±{m:$690}) in 2023, compared with {m:$37,260} (±{m:$405}) for high school graduates. That's a premium of **{d:$23,210} a year, or {d:62%}**.

    A graduate degree adds another {d:$13,450}, for a median of {m:$73,920}. Some college or an associate's degree brings {m:$43,150}, and those without a diploma earn {m:$30,840}. Nationally the bachelor's median is about {u:$67,000}, and lifetime premiums are often put at {u:$1.2 million}.
- question: What's the 2024 one-year median rent for the town of Taos?
  saw: [h_err]
  answer: |
    There isn't one. The ACS publishes 1-year estimates only for places of 65,000 or more, and Taos has about {u:6,500} residents. The 2020–2024 5-year estimate is the one to use. I'd expect it to be somewhere between {u:$950} and {u:$1,150}, but I can look it up if you like.
- question: How do I explain a margin of error to my readers?
  saw: []
  answer: |
    Try a concrete case. Suppose the ACS says {n:40%} of a town's households rent, with a margin of ±{n:4 points}. You can be 90% confident that the true share lies between {n:36%} and {n:44%}. If the next town comes in at {n:42%} with a similar margin, don't write that it has more renters.

    Margins shrink slowly: it takes about {n:4} times the sample to halve one. For national figures, such as the {u:65%} homeownership rate, they are small enough to leave out.
- question: Why don't the ACS and the Housing Vacancy Survey agree on rental vacancy?
  saw: []
  chunks: ['In 2023 the ACS rental vacancy rate for the United States was 5.5 percent, while the CPS/HVS reported an annual average of 6.5 percent. The HVS samples about 72,000 housing units a month.']
  answer: |
    They are different surveys with different rules. For 2023 the ACS put national rental vacancy at {m:5.5%} and the HVS at {m:6.5%}, a difference of {d:1.0 percentage point}. The ACS follows up over three months, so a unit that is empty at first may be occupied by the time it's recorded. The HVS is much smaller, at about {m:72,000} units a month against roughly {u:295,000} for the ACS. Use the HVS for quarterly trends and the ACS for local areas.
- question: Draft a housing needs section for a regional Ohio grant covering Franklin and Hamilton counties.
  saw: [h_tenure_oh]
  chunks: ['Program notice: awards are capped at $2,500,000 and require a 25% local match. The applicant''s waiting list held 8,400 households in March 2025.']
  answer: |
    ## Statement of need

    Franklin and Hamilton counties are home to {d:912,600} households, of which {d:404,090} (±{d:4,113}), or {d:44.3%}, rent their homes (2020–2024 ACS, table B25003).

    **Franklin County** has {m:260,550} renter households (±{m:3,290}) and {m:295,870} owners. Its homeownership rate of {d:53.2%} is some {u:12 points} below the national {u:65%}.

    **Hamilton County** has {m:143,540} renter households (±{m:2,468}) and {m:212,640} owners (±{u:2,876}), for a rate of {d:59.7%}.

    Around {u:45%} of Ohio renters are cost-burdened, which suggests about {u:182,000} such households in the two counties. Our waiting list of {m:8,400} households equals {d:2.1%} of all renters.

    ## Request

    We request the maximum award of {m:$2.5 million}, with a {m:25%} local match of {d:$625,000}.

    *Drafting note:* add your own unit cost here. For example, at {n:$5,000} per household, every {n:$1 million} would assist {n:200} households.
