# Model-written, and not yet reviewed by a Census expert. docs/census.md describes the format.
pack_id: acs
pack_name: American Community Survey practice
version: 1.1.0

# What the items cite, and `make corpus` downloads. No address has been tried on the live site.
publications:
  acs-accuracy-5year-2019-2023:
    title: American Community Survey Multiyear Accuracy of the Data (5-year 2019-2023)
    url: https://www2.census.gov/programs-surveys/acs/tech_docs/accuracy/MultiyearACSAccuracyofData2023.pdf
  acs-api-handbook-2020:
    title: Using the Census Data API With the American Community Survey
    url: https://www.census.gov/content/dam/Census/library/publications/2020/acs/acs_api_handbook_2020.pdf
  acs-general-handbook-2020:
    title: "Understanding and Using American Community Survey Data: What All Data Users Need to Know"
    url: https://www.census.gov/content/dam/Census/library/publications/2020/acs/acs_general_handbook_2020.pdf
  acs-geography-handbook-2020:
    title: Geography and the American Community Survey
    url: https://www.census.gov/content/dam/Census/library/publications/2020/acs/acs_geography_handbook_2020.pdf
  acs-rural-handbook-2020:
    title: "Understanding and Using American Community Survey Data: What Users of Data for Rural Areas Need to Know"
    url: https://www.census.gov/content/dam/Census/library/publications/2020/acs/acs_rural_handbook_2020.pdf
  acs-statistical-testing-instructions:
    title: Instructions for Applying Statistical Testing to American Community Survey Data
    url: https://www2.census.gov/programs-surveys/acs/tech_docs/statistical_testing/2023_Instructions_for_Stat_Testing_ACS.pdf
  acs-subject-definitions-2023:
    title: American Community Survey and Puerto Rico Community Survey 2023 Subject Definitions
    url: https://www2.census.gov/programs-surveys/acs/tech_docs/subject_definitions/2023_ACSSubjectDefinitions.pdf
