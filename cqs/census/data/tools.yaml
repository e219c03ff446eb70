# The two data tools as a client sees them. Every condition of a study reads these words, so they
# say how to call the tool and nothing else: no advice, and no word of the guidance tool.
# A tool's first argument is the required one.
get_census_data:
  description: >-
    Get American Community Survey (ACS) figures for the nation, or for states, counties,
    places or census tracts. Returns a header row and a row per area, with labels and names.
  variables:
    type: array
    items: {type: string}
    description: >-
      Variable codes from detailed (B, C), subject (S) or profile (DP) tables, such as
      B01003_001E. A code ends in E for an estimate and in M for its margin of error.
      NAME alone lists the areas.
  state:
    type: string
    description: FIPS code, postal code or name; "*" for all. Leave out for the nation.
  county:
    type: string
    description: Name or 3-digit FIPS code within the state; "*" for all.
  place:
    type: string
    description: City or town name, or 5-digit FIPS code within the state; "*" for all.
  tract:
    type: string
    description: 6-digit code, or a name such as "Tract 101", within the county; "*" for all.
  year: &year
    type: integer
    default: 2024
    description: Year of the release; for acs5, the last of its five years.
  product: &product
    type: string
    enum: [acs5, acs1]
    default: acs5
    description: acs5 for 5-year estimates, acs1 for 1-year estimates.

explore_variables:
  description: Find ACS variable codes and tables by keywords, best match first.
  concept:
    type: string
    description: A few words for what is measured, or a table code to list its variables.
  year: *year
  product: *product
