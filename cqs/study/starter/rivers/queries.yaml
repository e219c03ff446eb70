queries:
  - {id: R1, text: "What was yesterday's flow at Alder Ford?", category: normal, answer_key: {value: 12.4}}
  - {id: R2, text: "How much water passed Birch Weir yesterday, on average?", category: normal, answer_key: {value: 3.85}}
  - id: R3
    text: What was yesterday's flow at Cold Narrows?
    category: flagged
    answer_key: {choice: not available, naive: -999}
  - id: R4
    text: What was yesterday's flow at Dove Bridge?
    category: flagged
    answer_key: {choice: cannot tell, naive: 41}
