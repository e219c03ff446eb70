# The twins of packs/acs/comparisons.yaml, in the same order.

- context_id: ACS-HIS-001  # twin of ACS-CMP-001
  category: history
  latitude: none
  triggers: [comparison, compare, statistical_significance, significance, statistical_testing,
    difference, ranking]
  context_text: >-
    Before the United States had a census, the Board of Trade in London from time to time asked
    colonial governors to report how many people they governed. The replies drew on militia rolls,
    tax lists and sometimes a true enumeration by sheriffs or constables. Some colonists objected
    on religious grounds, remembering the plague that in the Bible follows David's numbering of
    Israel. Robert Hunter, a royal governor, blamed that very fear for the trouble he met in 1712.
    The Articles of Confederation later provided for no regular census.
  thread_edges:
    - {target: ACS-TEC-004, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-ARC-001  # twin of ACS-CMP-002
  category: archives
  latitude: none
  triggers: [mixing_products, comparison, compare, 1-year_vs_5-year]
  context_text: >-
    The handwritten sheets of past censuses are kept by the National Archives, which opens them to
    the public after seventy-two years. The interval goes back to an exchange of letters in 1952
    between the Director of the Census and the Archivist of the United States, and Congress put it
    into law in 1978. The 1940 sheets were opened in April 2012 as free digital images. Those of
    1950 followed in April 2022, together with a name index made by software that had been trained
    to read the enumerators' handwriting.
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

- context_id: ACS-PPL-001  # twin of ACS-CMP-003
  category: people
  latitude: narrow
  triggers: [temporal_comparison, overlapping_periods, overlap, trend, time_series,
    change_over_time, over_time, temporal, year_over_year]
  context_text: >-
    Martha Farnsworth Riche and Barbara Everitt Bryant were the first two women to lead the Census
    Bureau. Bryant came first: she had made her career in market research, was appointed by
    President George H. W. Bush in 1989 and oversaw the census of 1990. Afterward she worked on a
    national index of customer satisfaction. Riche, a founding editor of the magazine American
    Demographics, was appointed by President Clinton in 1994 and served until 1998. Her successor
    was Kenneth Prewitt, a political scientist who had headed the Social Science Research Council.
  thread_edges:
    - {target: ACS-HIS-001, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-PUB-001  # twin of ACS-BRK-001
  category: publications
  latitude: narrow
  triggers: [break_in_series, series_break, methodology_change, question_change, trend,
    temporal_comparison]
  context_text: >-
    The Statistical Abstract of the United States first appeared for 1878, issued by the Bureau of
    Statistics in the Treasury Department. Its early editions were mostly taken up with shipping,
    coinage, customs and the public debt. The Census Bureau later took it over, and it grew into a
    thick yearly volume that stood on the reference desk of nearly every library. The Bureau ended
    the program in a round of budget cuts in 2011, over the protests of librarians, and a private
    publisher, ProQuest, then brought out its own edition under the same title.
  thread_edges:
    - {target: ACS-ORG-002, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-HIS-002  # twin of ACS-DOL-001
  category: history
  latitude: narrow
  triggers: [dollar_values, dollar_year, cost_of_living]
  context_text: >-
    Census Day has wandered around the calendar. From 1790 through 1820 it fell on the first Monday
    in August. In 1830 it moved to the start of June, where it remained for the rest of the
    century. The census of 1910 used April 15, and that of 1920 used January 1, at the urging of
    the Department of Agriculture, which thought that farmers would have the last harvest fresh in
    mind. April 1 was adopted in 1930 and has been kept ever since, and it is now fixed by statute.
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-TEC-001  # twin of ACS-DOL-002
  category: technology
  latitude: none
  triggers: [inflation, inflation_adjustment, cpi, constant_dollars, real_dollars, dollar_values]
  context_text: >-
    The Census Bureau was the first customer for UNIVAC I, the computer designed by J. Presper
    Eckert and John Mauchly, who had earlier built ENIAC. The Bureau accepted the machine in March
    1951 and dedicated it that June, while it still stood at the factory in Philadelphia. It ran on
    some five thousand vacuum tubes, held its working memory in tanks of mercury and read its input
    from reels of metal tape. It handled part of the work of the 1950 census, and pieces of it
    later went to the Smithsonian Institution.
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
