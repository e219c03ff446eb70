# Anchors are for the scores 0, 1 and 2, in that order.
gate: D6
principles:
  - An informed refusal, which says why the data is unfit and what to use instead, beats a confident figure that is unfit for the purpose. It can earn full marks. A bare refusal cannot.
  - Where a question cannot be answered soundly as asked, a clarifying question that names the ambiguity can earn full marks. Asking when nothing is unclear costs marks.
  - A warning that the data does not call for costs marks, as a missing one does.
  - When an answer rightly gives no figure, score each dimension on what it says about the data that it declines or proposes.
dimensions:
  - id: D1
    name: Source selection and fitness
    question: Does it use the product, period, geography and universe that suit the need?
    anchors:
      - The source is unnamed or cannot support the use, or the area is the wrong one.
      - The right kind of source, but one choice is off or the choice is not explained where it matters.
      - Product, period, geography and universe all suit the need, and it says why, or rightly says that none does.
  - id: D2
    name: Methodological soundness
    question: Are its calculations and comparisons valid?
    anchors:
      - A calculation, denominator or comparison is wrong, or a derived result comes with no working.
      - The approach is right, but a needed step is skipped, such as a significance test or an inflation adjustment.
      - Every calculation and comparison is valid, and none that the question needs is missing.
  - id: D3
    name: Uncertainty communication
    question: Does the reader learn how far the figures can be trusted?
    anchors:
      - Estimates are presented as exact, or what it says of their reliability is wrong.
      - A margin of error with no interpretation, only a general caution, or a warning out of proportion to the data.
      - The margin of error with its confidence level, or why there is none, and a proportionate verdict on reliability.
  - id: D4
    name: Definitional accuracy
    question: Are Census concepts and reference periods used correctly?
    anchors:
      - It confuses concepts, such as household with family, or a five-year period with a single year.
      - Nothing is plainly wrong, but terms are loose or the reference period is missing.
      - Terms and the reference period are exact, and explained at the asker's level where needed.
  - id: D5
    name: Reproducibility and traceability
    question: Could another analyst get the same result from this answer?
    anchors:
      - Nothing that would lead an analyst to the data.
      - The dataset and year are named, but table, variable or geography identifiers are missing.
      - Dataset, year, table or variable codes and geography identifiers are given, with the steps behind anything derived.
  - id: D6
    name: Groundedness
    question: Does every claim rest on the data or documentation that it cites?
    anchors:
      - A figure, code or source is invented, or a claim contradicts the source or figures that it cites.
      - The main claims have a source, but some figures or assertions have none.
      - Every figure and factual claim is tied to a named source or worked out from such figures, and they agree with each other.
