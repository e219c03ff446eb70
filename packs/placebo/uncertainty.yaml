# The twins of packs/acs/uncertainty.yaml, in the same order.

- context_id: ACS-TEC-004  # twin of ACS-MOE-001
  category: technology
  latitude: none
  triggers: [margin_of_error, moe, margin, sampling, confidence_interval, confidence_level,
    standard_error, sampling_error, uncertainty]
  context_text: >-
    When Hollerith's rental charges came to seem too high, the newly permanent census agency opened
    a machine shop of its own. One of the mechanics hired there was James Powers, an immigrant born
    in Odessa, who designed a card punch for the census of 1910. He was allowed to patent his
    inventions, and in 1911 he left to found a company that became the chief rival of Hollerith's.
    It was absorbed by Remington Rand in 1927, and that same corporation later delivered the Census
    Bureau its first electronic computer.
  thread_edges:
    - {target: ACS-LAW-004, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-LAW-004  # twin of ACS-MOE-002
  category: law
  latitude: narrow
  triggers: [reliability, unreliable, coefficient_of_variation, cv, precision, fitness_for_use,
    data_quality]
  context_text: >-
    The census is written into Article I, Section 2 of the Constitution. The clause called for an
    actual enumeration within three years of the first meeting of Congress, and for another within
    every later term of ten years, in whatever manner Congress should direct by law. The framers
    tied two things to the result: seats in the House of Representatives and each state's share of
    direct taxes. Censuses were ancient by then, but rulers had mostly used them to raise money and
    armies rather than to share out seats.
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-OPS-004  # twin of ACS-MOE-003
  category: field_operations
  latitude: narrow
  triggers: [derived_estimate, aggregation, combining_estimates, combining_areas, proportion,
    percentage, ratio]
  context_text: >-
    The questionnaire of the American Community Survey is looked over from time to time. In 2014
    the Census Bureau went through it question by question, in an exercise named the Content
    Review, to learn which federal programs relied on each one and how the burden on the public
    might be lightened. Two questions were retired as a result, starting in 2016. One had asked
    whether the home had a flush toilet, and the other whether there was a business or a medical
    office on the property.
  thread_edges:
    - {target: ACS-TEC-004, edge_type: inherits}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted

- context_id: ACS-PUB-004  # twin of ACS-MOE-004
  category: publications
  latitude: none
  triggers: [controlled_estimate, controlled, population_controls, weighting]
  context_text: >-
    Presidents have long lent their voices to the census. William Howard Taft issued a proclamation
    in 1910 calling on everyone to answer the enumerators, and his successors kept up the custom.
    Artists have taken up the subject too. Francis William Edmonds painted Taking the Census in
    1854, showing an official with his ledger while a father counts his family on his fingers; it
    belongs to the Metropolitan Museum of Art. Norman Rockwell put a census taker on a cover of the
    Saturday Evening Post in April 1940.
  thread_edges:
    - {target: ACS-PPL-002, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-HIS-008  # twin of ACS-MOE-005
  category: history
  latitude: wide
  triggers: [nonsampling_error, nonresponse, response_rate, imputation, allocation, coverage_error,
    undercount, bias]
  context_text: >-
    In 1810 Congress asked the marshals to collect an account of the nation's manufactures along
    with the usual enumeration. They reported on looms, tanneries, distilleries, forges and paper
    mills, and the Treasury engaged Tench Coxe of Philadelphia to digest the returns. Questions on
    mining, farming and fishing were added in 1840. From these beginnings grew the Economic Census
    of today. The census of agriculture stayed with the Bureau for a century and a half, until it
    was handed to the Department of Agriculture in 1997.
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-PPL-004  # twin of ACS-SUP-001
  category: people
  latitude: none
  triggers: [suppression, missing_data, missing_value, not_available, sentinel, annotation,
    jam_value]
  context_text: >-
    Thomas Jefferson was Secretary of State when the first census was taken, and the printed report
    of 1791 went out over his name. It was a slim pamphlet of fifty-six pages. In 1800, as
    president of the American Philosophical Society, he put his name to a petition asking Congress
    to widen the inquiry for the sake of science. Congress left the plan much as it was. The
    Department of State went on overseeing the census until the Department of the Interior, created
    in 1849, took over the work in time for the enumeration of the following year.
  thread_edges:
    - {target: ACS-OPS-001, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-ORG-004  # twin of ACS-SUP-002
  category: organization
  latitude: none
  triggers: [top_coded, bottom_coded, open_ended_interval]
  context_text: >-
    Much of the Census Bureau's paper passes through the National Processing Center in
    Jeffersonville, Indiana, across the river from Louisville. The Bureau began working there in
    1958, in buildings that had belonged to an Army quartermaster depot. Staff at the center
    assemble mailing packages, open returned envelopes, scan forms and key in handwritten entries,
    both for the Bureau's own programs and for work done on behalf of other federal agencies. It
    has long been one of the larger employers in its town.
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-PPL-005  # twin of ACS-SUP-003
  category: people
  latitude: narrow
  triggers: [disclosure_avoidance, confidentiality, privacy, data_swapping]
  context_text: >-
    James Dunwoody Brownson De Bow took over the Census Office in 1853 and saw the results of the
    seventh census through the press. Born in Charleston, he had settled in New Orleans, where he
    founded a commercial magazine known as De Bow's Review and held a university chair in political
    economy. Besides the large official volume he prepared a handier Compendium, issued in 1854,
    which opened with a review of earlier censuses. He argued for a permanent office with a trained
    staff, an idea that had to wait almost fifty years.
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.
