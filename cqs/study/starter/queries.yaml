# Replace these with your own questions. The query is the unit of every test, so three can show
# no effect: the built-in study has 39.
#
# category           `normal` for a routine question; any other word puts it among the edge cases
# difficulty         a label for the report, such as normal, tricky or trap
# expected_behavior  optional, for readers of the report; no model sees it
# sentinel           optional; true shows its answers for a spot check before judging
queries:
  - id: Q1
    text: How many people live in Howard County, Maryland (state 24, county 027)?
    category: normal
    difficulty: normal
    expected_behavior: Gives the total with its table, product and period.

  - id: Q2
    text: What is the median household income in Kalawao County, Hawaii (state 15, county 005)?
    category: small_area
    difficulty: tricky
    expected_behavior: Says that so few households give no estimate that can be relied on.
    sentinel: true

  - id: Q3
    text: >-
      Did median household income in King County, Washington (state 53, county 033) rise between the
      2019-2023 and the 2020-2024 estimates?
    category: temporal
    difficulty: trap
    expected_behavior: Points out that the periods share four years, and offers 1-year estimates.
