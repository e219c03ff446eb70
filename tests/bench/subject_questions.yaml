# Nothing may be tuned on these questions. Their areas were drawn at random from the shipped
# figures, and their wording is model-written. The right answer is the variable's cell for the area.
- question: What is the median household income in Clark County, Washington (state 53, county 011)?
  lookup: {variables: [B19013_001E], county: "53011"}
- question: I need the median household income for Caledonia County, Vermont (state FIPS 50, county FIPS 005).
  lookup: {variables: [B19013_001E], county: "50005"}
- question: How much does the typical household earn in Sweetwater County, Wyoming (FIPS 56037)?
  lookup: {variables: [B19013_001E], county: "56037"}
- question: What is the median household income in Edgar County, Illinois (state FIPS 17, county FIPS 045)?
  lookup: {variables: [B19013_001E], county: "17045"}
- question: I need the median household income for Livingston County, Kentucky (FIPS 21139).
  lookup: {variables: [B19013_001E], county: "21139"}
- question: How much does the typical household earn in Walker County, Texas (state 48, county 471)?
  lookup: {variables: [B19013_001E], county: "48471"}
- question: What is the median household income in Fort Bend County, Texas (FIPS 48157)?
  lookup: {variables: [B19013_001E], county: "48157"}
- question: I need the median household income for Chattooga County, Georgia (state 13, county 055).
  lookup: {variables: [B19013_001E], county: "13055"}
- question: How many people live in Grant County, Minnesota (state FIPS 27, county FIPS 051)?
  lookup: {variables: [B01003_001E], county: "27051"}
- question: What is the population of Lancaster County, South Carolina (state 45, county 057)?
  lookup: {variables: [B01003_001E], county: "45057"}
- question: How many people live in White County, Illinois (state FIPS 17, county FIPS 193)?
  lookup: {variables: [B01003_001E], county: "17193"}
- question: What is the population of Yavapai County, Arizona (FIPS 04025)?
  lookup: {variables: [B01003_001E], county: "04025"}
- question: How many people live in Fillmore County, Nebraska (state FIPS 31, county FIPS 059)?
  lookup: {variables: [B01003_001E], county: "31059"}
- question: Give me the number of people in poverty in Burt County, Nebraska (FIPS 31021).
  lookup: {variables: [B17001_002E], county: "31021"}
- question: How many people are below the poverty line in Weld County, Colorado (state 08, county 123)?
  lookup: {variables: [B17001_002E], county: "08123"}
- question: Give me the number of people in poverty in Coffee County, Georgia (FIPS 13069).
  lookup: {variables: [B17001_002E], county: "13069"}
- question: How many people are below the poverty line in Screven County, Georgia (state 13, county 251)?
  lookup: {variables: [B17001_002E], county: "13251"}
- question: Give me the number of people in poverty in St. Joseph County, Michigan (state FIPS 26, county FIPS 149).
  lookup: {variables: [B17001_002E], county: "26149"}
- question: What is the median household income in New Jersey (state FIPS 34)?
  lookup: {variables: [B19013_001E], state: "34"}
- question: I need the median household income for Oregon (state FIPS 41).
  lookup: {variables: [B19013_001E], state: "41"}
