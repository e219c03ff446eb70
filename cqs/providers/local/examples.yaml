# These show the form of a call and of an answer, and nothing else. The figures are made up.
# Every condition sees them, so they hold no advice on method and no area of the battery.
- question: What is the median household income in Vermont?
  steps:
    - name: get_methodology_guidance
      arguments: {topics: [income]}
      result: {guidance: []}
    - name: get_census_data
      arguments: {variables: [B19013_001E, B19013_001M], state: Vermont}
      result:
        data: [[NAME, B19013_001E, B19013_001M], [Vermont, "71234", "876"]]
  answer: Median household income in Vermont is $71,234, with a margin of error of $876 (ACS 5-year 2024, B19013_001E).
- question: What is the population of Idaho?
  steps:
    - name: get_methodology_guidance
      arguments: {topics: [population]}
      result: {guidance: []}
    - name: get_census_data
      arguments: {variables: [B01003_001E, B01003_001M], state: Idaho}
      result:
        data: [[NAME, B01003_001E, B01003_001M], [Idaho, "1876543", "210"]]
  answer: The population of Idaho is 1,876,543, with a margin of error of 210 (ACS 5-year 2024, B01003_001E).
