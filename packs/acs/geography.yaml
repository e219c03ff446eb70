- context_id: ACS-GEO-001
  category: geography
  latitude: wide
  triggers: [geography, place, city, town, county, cdp, census_designated_place, geographic, metro,
    metropolitan_area, ambiguity, zip_code, zcta]
  context_text: >-
    Settle which area a name refers to before quoting a figure, and say which one you used. A city,
    the county around it, its metropolitan area and the ZIP Code areas that serve it cover
    different people, and many names recur across states. A place is an incorporated municipality
    or a census designated place; it lies within one state but can straddle counties, so request it
    by state and place code. Check the name that comes back. If the readings would give materially
    different answers and nothing in the question decides between them, ask.
  thread_edges:
    - {target: ACS-GEO-002, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-geography-handbook-2020
        section: 1. Geographic Areas Covered in the ACS
        extraction_method: llm_assisted
    synthesis_note: >-
      The handbook gives the kinds of area and how they nest; when to ask is the pack's own
      advice.

- context_id: ACS-GEO-002
  category: equivalent_areas
  latitude: none
  triggers: [independent_city, county_equivalent, parish, borough, municipio, consolidated_city]
  context_text: >-
    Treat an independent city as a county in its own right, separate from any county that surrounds
    it or shares its name. Four states have such cities, and their residents are counted in no
    other county's figures. Their county codes run from 510 up, and their names end in city:
    Baltimore city is 24510, while Baltimore County is 24005. Where there is a namesake, confirm
    which is meant, and include both when building a region that spans them. Louisiana's parishes,
    Puerto Rico's municipios and the other county equivalents are requested as counties too.
  provenance:
    confidence: interpreted
    sources:
      - document: acs-geography-handbook-2020
        section: 1. Geographic Areas Covered in the ACS
        extraction_method: llm_assisted
    limitations: >-
      The handbook lists the county equivalents in a table note. The namesakes and codes are from
      the Bureau's code lists.

- context_id: ACS-GEO-003
  category: equivalent_areas
  latitude: none
  triggers: [planning_region, connecticut]
  context_text: >-
    For Connecticut, use the nine planning regions as the county level from the 2022 releases
    onward, and the eight historical counties only for earlier ones. The regions (codes 110 to 190)
    replaced the counties (001 to 015) in ACS tables, so an old county code finds nothing in recent
    data, and full tract identifiers changed with them. The regions were not drawn along the old
    county lines: do not present one as a renamed county or join the two into a trend. To follow an
    area across the change, use the whole state, or its towns, which are county subdivisions:
    data.census.gov has them, but this server does not.
  thread_edges:
    - {target: ACS-GEO-005, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-geography-handbook-2020
        section: 2. Geographic Boundaries, Vintages, and Frequency of Updates
        extraction_method: llm_assisted
    limitations: >-
      The handbook predates the change and backs only the general rule that releases keep their
      own boundaries. The change is the subject of the Bureau's user note "Change to
      County-Equivalents in the State of Connecticut for 2022 ACS", which this item was not
      checked against; the codes match API replies for 2021 and 2023.

- context_id: ACS-GEO-004
  category: geography
  latitude: narrow
  triggers: [tract, census_tract, neighborhood, fips, geoid]
  context_text: >-
    Identify a census tract by its state, county and tract codes together, and do not equate it
    with a named neighborhood. Tract numbers repeat from county to county, so only the full eleven
    digits, leading zeros included, point to one area. Tracts are statistical units of roughly
    4,000 people that stay inside a county but need not follow city limits or local names. They
    have 5-year estimates only. When tracts stand in for a neighborhood, list the ones you used
    and call the match approximate.
  thread_edges:
    - {target: ACS-SML-001, edge_type: relates_to}
  provenance:
    confidence: interpreted
    sources:
      - document: acs-geography-handbook-2020
        section: 1. Geographic Areas Covered in the ACS > Geographic Codes
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 12. Glossary > Census Tract
        extraction_method: llm_assisted
    synthesis_note: >-
      The codes, size and nesting are the Bureau's; the advice on neighborhoods follows from them.

- context_id: ACS-GEO-005
  category: boundary_changes
  latitude: narrow
  triggers: [boundary_change, boundaries, annexation, redistricting, congressional_district,
    geographic_change]
  context_text: >-
    Confirm that an area kept its boundaries before you compare it across releases. Each release
    uses the lines in force at the start of its final year, and older tables are not redrawn.
    Cities annex land, counties occasionally merge, and congressional districts are redrawn after
    each census. Tracts are meant to last, but each decade some are split, merged or renumbered. A
    code can survive while its territory changes, so matching codes prove nothing, and apparent
    growth may be only added land. If the lines moved, compare a larger area that stayed fixed, or
    state the mismatch.
  provenance:
    confidence: interpreted
    sources:
      - document: acs-geography-handbook-2020
        section: 2. Geographic Boundaries, Vintages, and Frequency of Updates
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 12. Glossary > Census Tract
        extraction_method: llm_assisted
    limitations: >-
      The handbooks call tracts relatively permanent and updated once a decade. The kinds of update
      are general knowledge.

- context_id: ACS-SML-001
  category: small_areas
  latitude: narrow
  triggers: [small_area, block_group, rural, small_population, small_town, small_county,
    small_geography, subgroup, few_residents]
  context_text: >-
    For a tract, a block group, a small town or a small subgroup, look at the margin of error
    before offering the estimate. Even five years of data may hold few interviews there, and every
    further split by age, race or income thins them again. Prefer percentages and averages to
    counts, since tract totals are not tied to population controls. If the margin is too wide for
    the user's purpose, merge neighboring areas or categories and recompute it. Block groups are
    the smallest areas published; nothing exists for single blocks.
  thread_edges:
    - {target: ACS-SML-002, edge_type: relates_to}
    - {target: ACS-MOE-003, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources:
      - document: acs-general-handbook-2020
        section: 1. Understanding the ACS > Population Controls
        extraction_method: llm_assisted
      - document: acs-general-handbook-2020
        section: 7. Understanding Error and Determining Statistical Significance > Custom (User-Derived) Estimates
        extraction_method: llm_assisted
      - document: acs-geography-handbook-2020
        section: 1. Geographic Areas Covered in the ACS
        extraction_method: llm_assisted

- context_id: ACS-SML-002
  category: small_areas
  latitude: narrow
  triggers: [tiny_area, very_small_population, small_population, small_sample, sample_size,
    zero_estimate, few_residents]
  context_text: >-
    Below about a thousand residents, treat any detailed ACS figure as fragile, whatever its margin
    says. The sample may be a handful of households, so one respondent can swing a rate and medians
    go missing. The margin comes from those same few cases: it often rivals the estimate, but it
    can also come out far too narrow. A zero means that none turned up in the sample, not that none
    exist. Tell the user how many people live there, and let no ranking or trend rest on the
    figure. Pooling with neighbors adds interviews, and the decennial census has the basic counts.
  thread_edges:
    - {target: ACS-MOE-002, edge_type: inherits}
  provenance:
    confidence: expert_judgment
    sources:
      - document: acs-general-handbook-2020
        section: 11. Measures of Nonsampling Error > ACS Quality Measures
        extraction_method: llm_assisted
      - document: acs-accuracy-5year-2019-2023
        section: Very Small (Zero) or Very Large Estimates
        extraction_method: llm_assisted
    limitations: >-
      The cited sections warn about very small samples, even where the CV is small, and about
      estimates near zero. The floor of a thousand residents and the advice on rankings and trends
      are the pack's own.
