# What each key means, by table. doc_tables.py fails on a key without a line or a line without a key.
study:
  name: By default the file's name. The run folder is `results/<name>` unless `--run` says otherwise.
  battery: The file of [queries](#the-battery).
  queries: The ids of the battery's queries that belong to this study. By default all do.
  pack: A compiled [pack](census.md#writing-a-pack). The built-in server serves it, and the leak check looks for its items.
  corpus: The documents for [retrieval](census.md#retrieval). It is a folder, or `publications` for those that the pack cites.
  census: The built-in server's [source of figures](census.md#sources-of-figures).
  server: The [MCP server](#a-server). By default it is the built-in one.
  base_prompt: The beginning of every condition's system prompt.
  conditions: From 2 to 10 [conditions](#a-condition), by name and in order.
  contrasts: The comparisons to judge, such as `[pragmatics_vs_rag]`. The first is the headline. By default every pair is compared.
  roles: The conditions that [the criteria](method.md#criteria) are about.
  roles.treatment: By default the last condition.
  roles.control: By default the first condition.
  roles.rival: It stands for RAG. By default it is a condition between the other two.
  subject: The [model](#a-model) that answers.
  subjects: Up to 10 answering models by name, each taking from `subject` what it does not say. The headline is the first's. To add some to a run, list its model under the name `subject`.
  repeats: The answers to each query under each condition, up to 100. Repeat k is judged against repeat k.
  judges: Up to 20 [models](#a-model) by name. With `null`, only answer keys mark the answers.
  panel: With `rotate` the judges take turns, and all of them judge a fifth of the pairs. A judge who is added later scores only that fifth.
  judge_prompt: It may use `$date`, `$latest_release`, `$rubric` and `$verdict_keys` (the reply's shape, in words).
  fact_sheets: If true, judges and experts read each query's [fact sheet](validity.md#answer-keys-and-fact-sheets).
  answer_prompt: What closes each query that has an answer key. By default it asks for a last line that begins with `ANSWER:`.
  latest_release: Told to the judges, who otherwise call recent data invented. The built-in server looks it up before the first answer.
  rubric: A YAML file with the [rubric](#the-rubric), or the mapping itself.
  passes: The judgments of each pair by each judge, up to 1,000. An even number balances the two orders.
  seed: It draws each pair's first order, and the experts' sample.
  budget_usd: The [most that the whole run may cost](running.md#the-budget).
  criteria: The thresholds of [the criteria](method.md#criteria).
  criteria.margin: The margin of equivalence, in points of the composite.
  criteria.significance: The level of every test.
  criteria.tool_use: The least share of the treatment's answers that must call a tool.
  criteria.tool_use_broken: Under this share, the agent loop is called broken.
  criteria.latency_with_tools_s: The limit on a condition's median seconds for an answer, with tools.
  criteria.latency_without_tools_s: The same without tools.
  criteria.agreement: The least alpha on every dimension.
  criteria.agreement_unreliable: Under this alpha, no conclusion is drawn.
  criteria.position_bias: The limit on each judge's position bias, in points.
  criteria.vendor_bias: The limit on each judge's vendor bias, in points.
  criteria.dimension_effects: How many dimensions must favour the treatment.
  experts: The people who [check the panel](validity.md#your-own-experts). These keys shape no record.
  experts.queries: The size of their sample.
  experts.raters: How many they are.
  experts.minutes_per_answer: An assumption from which `cqs plan` counts their hours.
  experts.half_width: The half-width wanted of the corrected interval, by default the margin. The report says how many more rated queries would reach it.
condition:
  tools: The server's tools that it is offered. No other is ever run for it.
  strip_keys: The keys that are removed from results before its model sees them.
  retrieval: If set, passages of the corpus are added to its system prompt.
  retrieval.top_k: The number of passages.
  retrieval.model: A sentence-transformers model, or the full path of its folder.
  retrieval.revision: That model's commit. Only the default model is pinned without it.
  prompt: It follows the base prompt, and retrieved passages follow it.
  base_prompt: It replaces the study's, which makes the conditions unequal.
  pack: It replaces the study's. Only the built-in server can serve it.
  corpus: It replaces the study's. With the value `pack`, each item of the pack is a passage.
  pack_in_prompt: If true, every item follows its prompt, with its id.
  rubric_in_prompt: If true, the rubric follows its prompt.
  search: If true, it gets the tool `search_documents` over its corpus, which returns five passages.
  withhold: The ids of items that reach it by no road, `related` included.
model:
  vendor: "`anthropic`, `openai`, `google`, `openai-compatible` or `local`. See [vendors](running.md#vendors-and-keys)."
  model: The model's id. A local one is a name on Hugging Face or a folder's absolute path.
  host: "`bedrock`, `vertex` or `azure`, to call the model [through that cloud](running.md#bedrock-vertex-ai-and-azure)."
  deployment: Azure's name for the model, if that is not `model`.
  region: The region on Bedrock or Vertex AI.
  project: The project on Vertex AI.
  revision: A local model's commit. Without it, the cached copy of `main` is used.
  effort: The reasoning effort, in the vendor's own words. GPT-5.2 does not reason at all unless it is set.
  temperature: From 0 to 2, for OpenAI, Google and compatible servers. It is sent only if set, since many models reject or ignore it.
  seed: For Google and compatible servers. Later repeats, passes and tries get seeds derived from it. Two runs may still differ.
  max_tokens: The output of one call, reasoning included. An answer that is cut off is tried once more with double, and then kept.
  concurrency: The most calls in flight. It halves on a rate limit or an overload, and grows back.
  requests_per_minute: Calls are spaced evenly to stay within it, retries included.
  requests_per_day: It is counted for each model and run folder, so divide a quota that two of them share. Google's day begins at midnight Pacific, and the others' at midnight UTC.
  timeout_s: The seconds that one call may take.
  base_url: Another address than the vendor's. It is required for `openai-compatible` and Azure.
  api_key_env: Another variable for the key. It must be set, or its name must end in `KEY` or `TOKEN`.
  price: Dollars per million tokens, in place of the listed price. A batch then costs half, and an Anthropic cache write 1.25 times `input`.
  price.input: The price of input.
  price.output: The price of output, reasoning included.
  price.cached_input: The price of cached input, by default `input`.
  max_tool_rounds: For a subject only. After so many rounds it must answer with tools switched off.
  batch: For a judge only. If true, its work goes through the vendor's [batch API](running.md#batches).
server:
  command: The words that start a stdio server. `${PYTHON}` stands for the variable `PYTHON`, or else the Python that runs cqs.
  url: The address of a streamable HTTP server, in place of `command`.
  folder: Where `command` runs. By default it is the study file's folder.
  env: The names of variables to pass on. `CENSUS_*`, `PYTHONPATH`, `PACKS_DIR`, and proxy and certificate settings always are.
  timeout_s: After so many seconds a call counts as hung.
  max_result_characters: By default 50,000. A longer result, guidance aside, reaches the model as an error that asks for a narrower request.
  data_tool: The tool for `preflight` and for fact sheets, or `none`.
  guidance_tool: The tool that gives guidance, or `none`.
  guidance_key: The JSON key under which results carry guidance.
  preflight: The arguments of a data call that must work before any paid call. Without it, `get_census_data` is asked for California's population, and another tool is not called.
  outage_pattern: A regular expression, in any letter case, for the errors that are outages.
rubric:
  dimensions: From 1 to 20 things to score. A rubric with its own inherits nothing from the one that it replaces.
  dimensions.id: A short name, such as `D1`.
  dimensions.name: Its name in the report.
  dimensions.question: What the judge is asked.
  dimensions.anchors: A description of each score from 0, as a list or numbered. Every dimension has as many, from 2 to 10.
  principles: Sentences that apply to all dimensions.
  gate: The dimension whose 0 is counted as a gate failure.
  examples: Scored answers, which only a local judge sees. Without them a small one scores badly.
  examples.question: The example's question.
  examples.answer: Its answer.
  examples.scores: Its scores by dimension. It is shown for those dimensions alone.
query:
  id: It is unique and stays as typed, so `06037` and `NO` are safe.
  text: The question, as a person would ask it.
  category: "`normal` is the normal stratum, and any other is the edge stratum."
  difficulty: Any label. The report breaks effects down by it.
  sentinel: If true, its answers are shown for a spot check before judging.
  expected_behavior: For readers of the report. No model sees it.
  template: A label for questions of one form. Accuracy is broken down by it.
  answer_key: The [right answer](validity.md#answer-keys-and-fact-sheets). In a spreadsheet, write it as the model is to state it, such as `73,750 ± 39,918`.
  answer_key.value: A figure.
  answer_key.margin: Its margin, which the answer then needs too. This, `tolerance` and `naive` may be columns.
  answer_key.tolerance: How far either may be off, beyond rounding.
  answer_key.choice: In place of `value`, one of the choices that `answer_prompt` offers.
  answer_key.naive: The answer of someone who falls into the trap.
  facts: Text for its fact sheet.
  lookups: The arguments of up to 20 data calls whose results join its fact sheet.
pack:
  pack_id: The pack's id.
  pack_name: Its name for people.
  parent_pack: The id of a pack whose items this one also serves. Build it first, since `<id>.db` must stand beside this pack's database.
  placebo_of: The name of the pack beside this one that it mirrors. `cqs pack check` then names the items that differ in count, order, length, triggers, latitude or edges.
  version: Any label.
  publications: The cited documents by name. With this key, citing an unlisted document is an error.
  publications.title: The document's title.
  publications.url: Where `cqs corpus` downloads it.
item:
  context_id: Letters, letters and three digits, as in `ACS-MOE-001`.
  domain: A label, by default the pack's id.
  category: A label.
  latitude: How free the model is to depart from it, which is `none`, `narrow`, `wide` or `full`.
  context_text: The guidance.
  triggers: The topics that find it. The guidance tool's description lists the first.
  thread_edges: Other items to send along with it.
  thread_edges.target: The other item's id.
  thread_edges.edge_type: "`inherits`, `applies_to` or `relates_to`."
  provenance: What backs it. An item that cites no document fails the check.
  provenance.sources: The citations.
  provenance.sources.document: The publication's name.
  provenance.sources.section: The section in it.
  provenance.sources.page: The page in it.
  provenance.sources.extraction_method: "`manual`, `llm_assisted` or `automated`."
  provenance.confidence: "`grounded` (the sources say it), `interpreted` (it builds on them) or `expert_judgment` (its main point goes beyond them)."
  provenance.synthesis_note: How the item was drawn from its sources.
  provenance.limitations: What they do not back.
response:
  query_id: The query.
  condition: The condition.
  subject: The answering model's name in the study.
  repeat: Counted from 1.
  query_text: The question as it was asked.
  closing_instruction: What followed a keyed query.
  model: As the vendor reported it.
  system_prompt: As sent.
  tools: As offered.
  response_text: The whole answer, unblinded.
  turns: Every turn of the model, with the vendor's own content. Turn n made the calls of round n.
  cut_off_turns: First tries that ran out of room, and were asked for again.
  tool_calls: Each has `tool_name`, `arguments`, the unsanitized `result`, `model_saw`, `latency_ms`, `round`, `is_error`, `replayed`, `too_large`, and `executed` (false for a tool that was not offered).
  pragmatics_returned: The ids of the items that the model saw.
  withheld: The ids that were taken out of its results.
  retrieved_chunks: Each has `chunk_id`, `source`, `section_path`, `text` and `score`.
  stop_reason: "`end` or `max_tokens`."
  raw_stop_reason: The vendor's own word for that.
  max_tokens: The limit on output.
  max_tool_rounds: The limit on rounds.
  tool_rounds_used: The rounds that it took.
  round_limit_reached: Whether it met that limit.
  token_limit_reached: True also when the doubled second try was enough.
  input_tokens: Over all rounds, cached input included.
  output_tokens: Over all rounds, reasoning included.
  cost_usd: Over all rounds.
  total_latency_ms: Model and tool time, without waits for quotas and retries. A replayed result counts its first latency.
  timestamp: When it was made, in UTC.
  config_hash: A SHA-256 of all the inputs that shaped it.
  commit: Of the code that made it.
  reused_from: The run that gave all of it.
  kept_from: The run that gave only its first turns.
  kept_turns: The number of those turns.
  kept_usd: Their part of `cost_usd`, which this run did not pay.
judgment:
  query_id: The query.
  comparison: "`<x>_vs_<y>`, with the later condition first."
  judge: The judge's name in the study.
  pass: Counted from 1.
  subject: Whose answers it scored.
  repeat: Which of their repeats.
  order: The conditions that were shown as A and as B.
  shown: The hashes of their blinded texts.
  scores: By position, and then by dimension.
  reasons: In the same shape.
  preference: "`A`, `B` or `tie`."
  preference_reason: The judge's reason for that.
  model: As the vendor reported it.
  usage: Its tokens.
  cost_usd: Its cost.
  batch: Whether it came from a batch.
  timestamp: When it was made, in UTC.
  config_hash: A SHA-256 of all the inputs that shaped it, both answers included.
  commit: Of the code that made it.
  reused_from: The run that gave it.
