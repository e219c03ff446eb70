# Model-written: true statements that help with no query. docs/census.md describes the design.
# The id and name are neutral, so that nothing a model might be shown gives the control away.
pack_id: acs-background
pack_name: American Community Survey background
version: 1.0.0
placebo_of: acs

publications:
  acs-general-handbook-2020:
    title: "Understanding and Using American Community Survey Data: What All Data Users Need to Know"
    url: https://www.census.gov/content/dam/Census/library/publications/2020/acs/acs_general_handbook_2020.pdf
