# The twins of packs/acs/subjects.yaml, in the same order.

- context_id: ACS-LAW-001  # twin of ACS-UNI-001
  category: law
  latitude: narrow
  triggers: [universe, denominator, table, variable, citation, reproducibility, education,
    educational_attainment]
  context_text: >-
    The laws that govern the Census Bureau are gathered in Title 13 of the United States Code,
    which Congress enacted in 1954 out of statutes that had piled up over many decades. The title
    gives most of its duties to the Secretary of Commerce, who delegates them to the Bureau. The
    Director is nominated by the President and confirmed by the Senate. A law signed in 2012 gave
    the post a fixed term of five years, allowed no one more than two full terms and required
    experience in managing large organizations.
  thread_edges:
    - {target: ACS-OPS-004, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-OPS-003  # twin of ACS-INC-001
  category: field_operations
  latitude: narrow
  triggers: [income, median_household_income, household_income, family_income, per_capita_income,
    earnings, wages]
  context_text: >-
    Enumerators once carried large portfolios of ruled sheets and filled them in by hand at the
    door, one line to a person. The mail took on a major part in 1960, when forms were delivered
    ahead of the enumerator's visit, and in 1970 a majority of homes were asked to post them back.
    Handheld computers were used to check address lists in 2009. For the following census the field
    staff were issued smartphones, with an application that gave out each day's assignments,
    suggested the order of the visits and recorded the hours worked and the miles driven.
  thread_edges:
    - {target: ACS-HIS-002, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-HIS-007  # twin of ACS-POV-001
  category: history
  latitude: none
  triggers: [poverty, poverty_rate, poverty_threshold, low_income]
  context_text: >-
    Federal marshals and their assistants took the first nine censuses, fitting the work in among
    their duties to the courts. An act of 1879 replaced them with supervisors and enumerators hired
    for the purpose, who first went out in 1880. Those jobs were prized as political favors, and
    members of Congress had much to say about who got them. By 1910 applicants had to pass a
    written test, in which they filled in a practice schedule from a description of imaginary
    families. Clear handwriting mattered, since every entry would later be read by a clerk.
  thread_edges:
    - {target: ACS-LAW-003, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-ARC-003  # twin of ACS-HLT-001
  category: archives
  latitude: narrow
  triggers: [health_insurance, uninsured, insurance, health_coverage, medicaid, medicare]
  context_text: >-
    Almost all of the original population schedules of the 1890 census are gone. They were stored
    in the basement of the Commerce Department building when a fire broke out there in January
    1921, and many that escaped the flames were soaked by the firefighters' hoses. The damaged
    volumes sat in storage for more than a decade until Congress approved their disposal in 1933.
    Only fragments survive, listing a little over six thousand names. The loss is still mourned by
    genealogists, and it is often mentioned in accounts of how the National Archives came to be
    founded.
  thread_edges:
    - {target: ACS-LAW-001, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-PPL-003  # twin of ACS-EMP-001
  category: people
  latitude: narrow
  triggers: [employment, unemployment, unemployment_rate, labor_force, jobs, workers]
  context_text: >-
    John Shaw Billings, an Army surgeon, supervised the vital statistics of the censuses of 1880
    and 1890. Herman Hollerith later recalled that it was Billings who remarked to him that there
    ought to be a machine for the purely mechanical work of tallying. Billings had several other
    careers. He built up the library of the Surgeon General's office, which became the National
    Library of Medicine, started the Index Medicus, planned the buildings of the Johns Hopkins
    Hospital and ended his days as the first director of a great public library.
  thread_edges:
    - {target: ACS-LAW-001, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-LAW-002  # twin of ACS-RAC-001
  category: law
  latitude: narrow
  triggers: [race, racial, ethnicity, hispanic, latino, hispanic_origin]
  context_text: >-
    The first presidential veto concerned the census. In April 1792 the President rejected a bill
    that shared out seats in the House by a method associated with Alexander Hamilton, and Congress
    then adopted a rival method favored by Thomas Jefferson. Daniel Webster proposed a third, which
    was used after the census of 1840. Arguments over the arithmetic went on for another century,
    drawing in professors from Cornell and Harvard, until a law of 1941 settled on the method of
    equal proportions, worked out by Joseph Hill and Edward Huntington.
  thread_edges:
    - {target: ACS-HIS-001, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-ORG-003  # twin of ACS-HSG-001
  category: organization
  latitude: narrow
  triggers: [housing, rent, gross_rent, home_value, housing_cost, cost_burden, affordability,
    homeownership, tenure]
  context_text: >-
    The Census Bureau has had its headquarters in Suitland, Maryland, since 1942, when wartime
    agencies were crowding the capital and the Bureau moved out to a new federal office building.
    It stayed in that building for more than sixty years. The present headquarters, on the same
    federal campus, was designed by the firm of Skidmore, Owings and Merrill and was occupied in
    2006 and 2007. Its long, curving glass walls are screened by vertical blades of oak, and a
    station on the Green Line of the Metro is a short walk away.
  thread_edges:
    - {target: ACS-HIS-002, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-LAW-003  # twin of ACS-GRP-001
  category: law
  latitude: wide
  triggers: [group_quarters, dormitory, college_town, prison, nursing_home, military,
    institutionalized, homeless]
  context_text: >-
    The House of Representatives began with sixty-five members and was enlarged after nearly every
    census of the nineteenth century. It reached 435 following the census of 1910. After the next
    census Congress could not agree on a new division of seats, and for the only time in its
    history it let a whole decade pass without one. The deadlock ended with an act of 1929, signed
    by Herbert Hoover, which made the process automatic, so that seats are now reassigned after
    each census without any need for a fresh vote.
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.
