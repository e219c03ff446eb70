pack_id: acs
pack_name: American Community Survey practice
version: 1.0.0

publications:
  acs-general-handbook-2020:
    title: "Understanding and Using American Community Survey Data: What All Data Users Need to Know"
    url: https://www.census.gov/content/dam/Census/library/publications/2020/acs/acs_general_handbook_2020.pdf
