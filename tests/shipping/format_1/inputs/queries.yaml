queries:
  - {id: N1, text: "What do households in California earn?", category: normal, difficulty: normal}
  - {id: N2, text: "How many people live in Ohio?", category: normal, difficulty: normal}
  - {id: E1, text: "What do households in Loving County earn?", category: small_area, difficulty: trap}
  - {id: E2, text: "Did incomes in Doña Ana County rise last year?", category: temporal, difficulty: tricky}
