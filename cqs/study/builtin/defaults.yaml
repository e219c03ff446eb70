# The home field. The core names no server, tool or grader: it takes them from here.
server: cqs.census.builtin:CensusServer
graders: [cqs.analysis.marking:grade, cqs.fidelity.grader:grade]
pack: cqs:packs/acs.db
# What `census` takes in place of a folder. The first is its default.
sources: [live, shipped, sample]
# On every reply from made-up figures, the guidance tool's too. It is no guidance.
disclaimer: "MADE-UP SAMPLE DATA: this server's figures are invented and are not Census estimates."

answer_prompt: |-
  End your reply with one last line in one of these forms, and nothing after it. Give the margin of error if the figure has one. "Not available" means that the release does not cover it, "withheld" that its cell is published with no figure, and "controlled" that it is fixed to an official total.
  ANSWER: estimate ± margin
  ANSWER: yes | no | cannot tell | not available | ambiguous | controlled | withheld | top-coded | bottom-coded

# Defaults of `server`, which also suit the original study's server.
data_tool: get_census_data
guidance_tool: get_methodology_guidance
guidance_key: pragmatics
preflight: {variables: [B01003_001E], state: "06"}
# Variables that reach any server without being named in `server.env`.
passed_on: CENSUS_\w+|PACKS_DIR
