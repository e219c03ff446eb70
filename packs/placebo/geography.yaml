# The twins of packs/acs/geography.yaml, in the same order.

- context_id: ACS-TEC-002  # twin of ACS-GEO-001
  category: technology
  latitude: wide
  triggers: [geography, place, city, town, county, cdp, census_designated_place, geographic, metro,
    metropolitan_area, ambiguity, zip_code, zcta]
  context_text: >-
    During the 1950s engineers at the Census Bureau and the National Bureau of Standards built a
    device named FOSDIC, short for Film Optical Sensing Device for Input to Computers. Forms were
    marked by filling in small circles and then photographed on microfilm. The machine scanned the
    film with a beam of light and wrote what it found to magnetic tape, which spared clerks the
    punching of a card for every person. It served the 1960 census, and improved models stayed in
    use through 1990, after which digital imaging took over.
  thread_edges:
    - {target: ACS-HIS-003, edge_type: relates_to}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-HIS-003  # twin of ACS-GEO-002
  category: history
  latitude: none
  triggers: [independent_city, county_equivalent, parish, borough, municipio, consolidated_city]
  context_text: >-
    The census of 1830 was the first for which the government printed uniform blank schedules.
    Until then each marshal's assistants had made do with paper of their own, and the returns came
    back in many shapes and sizes, sometimes sewn into homemade booklets. Another change came in
    1850, when enumerators began writing down the name of every free person instead of only the
    head of each family. That year's office was led by Joseph C. G. Kennedy, a former newspaper
    owner from Pennsylvania, who returned to run the census of 1860.
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-ORG-001  # twin of ACS-GEO-003
  category: organization
  latitude: none
  triggers: [planning_region, connecticut]
  context_text: >-
    Besides its own programs, the Census Bureau does field work for other federal agencies, which
    repay its costs. Its interviewers conduct the National Crime Victimization Survey for the
    Department of Justice, and they have also asked Americans about fishing, hunting and watching
    wildlife on behalf of the Fish and Wildlife Service. Another branch of the Bureau compiles the
    nation's figures on exports and imports of goods, working from the declarations that shippers
    file, a task that it took over from a sister bureau in the Commerce Department in 1941.
  thread_edges:
    - {target: ACS-ORG-002, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-HIS-004  # twin of ACS-GEO-004
  category: history
  latitude: narrow
  triggers: [tract, census_tract, neighborhood, fips, geoid]
  context_text: >-
    For more than a century the census had no standing agency. An office was set up for each
    enumeration, hired its clerks, printed its volumes and was then closed, so that its successor
    had to start almost from nothing. Congress ended that cycle in 1902 by making the Census Office
    permanent within the Department of the Interior. The next year it moved to the new Department
    of Commerce and Labor, and when that department was divided in 1913 it stayed with Commerce,
    where it has been ever since.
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

- context_id: ACS-ORG-002  # twin of ACS-GEO-005
  category: organization
  latitude: narrow
  triggers: [boundary_change, boundaries, annexation, redistricting, congressional_district,
    geographic_change]
  context_text: >-
    The Census Bureau runs its field work from six regional offices, each of which looks after a
    group of states and has a director of its own. For about half a century there had been twelve,
    until a reorganization announced in 2011 closed half of them in order to bring down the cost of
    surveys. The offices recruit, train and supervise the interviewers, who are known as field
    representatives. Most of these work part time out of their own homes, carry a government laptop
    and a photo badge, and make many of their calls in the evening or at weekends.
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.

- context_id: ACS-OPS-001  # twin of ACS-SML-001
  category: field_operations
  latitude: narrow
  triggers: [small_area, block_group, rural, small_population, small_town, small_county,
    small_geography, subgroup, few_residents]
  context_text: >-
    A household chosen for the American Community Survey first hears of it by mail. Until 2015 the
    Census Bureau opened with a letter that did no more than announce the selection, and sent the
    instructions a little later. In August of that year the advance letter was dropped, and the
    first package has since explained how to answer online or through a toll-free telephone line.
    The envelope is directed to an address and not to any named person, and a paper questionnaire
    follows for those who have not yet replied.
  thread_edges:
    - {target: ACS-ARC-002, edge_type: relates_to}
    - {target: ACS-OPS-004, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > How Are ACS Data Collected?"
        extraction_method: llm_assisted

- context_id: ACS-ARC-002  # twin of ACS-SML-002
  category: archives
  latitude: narrow
  triggers: [tiny_area, very_small_population, small_population, small_sample, sample_size,
    zero_estimate, few_residents]
  context_text: >-
    In the 1930s workers of the Works Progress Administration indexed several old censuses on
    cards, largely because people applying for the new Social Security benefits needed proof of
    their birth dates. The index used Soundex, a code that keeps the first letter of a surname and
    turns the consonants after it into three digits, so that names which sound alike are filed
    together. Smith and Smyth both become S530. The cards were later put on microfilm, and family
    historians leaned on them for decades before searchable databases arrived.
  thread_edges:
    - {target: ACS-LAW-004, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: "1. Understanding the ACS: The Basics > History of the ACS"
        extraction_method: llm_assisted
    limitations: >-
      The handbook gives only the background, a national census every ten years since 1790. The
      particulars here come from general historical knowledge and are not in the cited section.
