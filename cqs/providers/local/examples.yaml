# These show the form of a call and of an answer, and nothing else. The figures are made up.
# Every condition sees them, so they hold no advice on method and no area of the battery.
# Figures have no commas, because a small model miscounts the digits when it adds them.
# Their order matters: it leans towards the last one.
- question: How many people live in Idaho?
  steps:
    - name: get_methodology_guidance
      arguments: {topics: [population]}
      result: {guidance: []}
    - name: get_census_data
      arguments: {variables: [B01003_001E], state: Idaho}
      result:
        source: {period: 2019-2023}
        data: [[B01003_001E, NAME, state], ["1876543", Idaho, "16"]]
  answer: >-
    Idaho (state 16) has 1876543 people. Source: ACS, B01003_001E, period 2019-2023.
- question: What's the median household income in Sussex County, Delaware?
  steps:
    - name: get_methodology_guidance
      arguments: {topics: [income]}
      result: {guidance: []}
    - name: get_census_data
      arguments: {variables: [B19013_001E, B19013_001M], state: Delaware, county: "*"}
      result:
        source: {period: 2018-2022}
        data:
          - [B19013_001E, B19013_001M, NAME, state, county]
          - ["69278", "2140", "Kent County, Delaware", "10", "001"]
          - ["75406", "1790", "Sussex County, Delaware", "10", "005"]
  answer: >-
    Sussex County, Delaware (state 10, county 005) has a median household income of $75406, with a
    margin of error of $1790. Source: ACS, B19013_001E, period 2018-2022.
- question: What was the median income in Vermont?
  steps:
    - name: get_methodology_guidance
      arguments: {topics: [income]}
      result: {guidance: []}
    - name: get_census_data
      arguments: {variables: [B19013_001E, B19013_001M], state: Vermont}
      result:
        source: {period: 2020-2024}
        data: [[B19013_001E, B19013_001M, NAME, state], ["71234", "876", Vermont, "50"]]
  answer: >-
    Vermont (state 50) has a median household income of $71234, with a margin of error of $876.
    Source: ACS, B19013_001E, period 2020-2024.
