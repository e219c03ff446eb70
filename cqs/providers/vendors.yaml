# What differs between vendors and is not code. vendors.py says what each key means.

anthropic:
  adapter: cqs.providers.anthropic_messages:AnthropicProvider
  key_variables: [ANTHROPIC_API_KEY]
  address_variable: ANTHROPIC_BASE_URL
  address: https://api.anthropic.com
  stops:
    end_turn: end
    stop_sequence: end
    tool_use: tool_use
    pause_turn: pause
    max_tokens: max_tokens
    model_context_window_exceeded: max_tokens
    refusal: refusal
  status_of_code:
    invalid_request_error: 400
    authentication_error: 401
    billing_error: 402
    permission_error: 403
    not_found_error: 404
    request_too_large: 413
    rate_limit_error: 429
    overloaded_error: 529
  causes:
    - {kind: spend_limit, fields: {error_code: .*spend_limit_reached}}
    - {kind: spend_limit, words: api usage limit}
    - {kind: no_credit, words: credit balance is too low}
    - kind: auth
      fields: {http_status: 400|403|404}
      words: workspace[ _-]id|workspace.* not found
      advice: Set ANTHROPIC_WORKSPACE_ID to the id of a workspace that this key may use.
    # A 400 that is about the account, whatever the request.
    - kind: auth
      fields:
        http_status: "400"
        error_code: (organization|cmek|claude_code|inference_geo|workspace)_.*
      advice: &console The account needs attention in Anthropic's console.
    - {kind: auth, fields: {http_status: "400"}, words: organization has been, advice: *console}

openai:
  adapter: cqs.providers.openai_responses:OpenAIProvider
  key_variables: [OPENAI_API_KEY]
  address_variable: OPENAI_BASE_URL
  address: https://api.openai.com/v1
  stops:
    completed: end
    max_output_tokens: max_tokens
    content_filter: refusal
    refusal: refusal
  status_of_code: {server_error: 500, rate_limit_exceeded: 429, token_limit_exceeded: 429}
  status_of_other_codes: 400
  # OpenAI reports these with the status of a rate limit or of one bad request.
  causes: &openai_causes
    - kind: spend_limit
      fields: {code: .*(spend_limit_exceeded|usage_limit_exceeded|hard_limit_reached)}
    - kind: no_credit
      fields: {code: insufficient_quota|credit_balance_exhausted|billing_not_active}
    - {kind: queue_full, fields: {code: token_limit_exceeded}}
    - kind: settings
      fields: {code: model_not_found}
      advice: &check_model Check `model` in the study file.
      is_not_found: true
    - kind: settings
      fields:
        code: "data_residency_mismatch|invalid_function_parameters|invalid_json_schema\
          |unknown_parameter|unsupported_parameter|unsupported_value"
      advice: &check_settings Check this model's settings in the study file.
    - {kind: no_credit, fields: {type: insufficient_quota}}

openai-compatible:
  adapter: cqs.providers.openai_chat:CompatibleProvider
  stops:  # in any letter case; a gateway may pass on the words of the model's own vendor
    stop: end
    eos: end
    eos_token: end
    end_turn: end
    stop_sequence: end
    tool_calls: tool_use
    tool_use: tool_use
    length: max_tokens
    max_tokens: max_tokens
    model_length: max_tokens
    content_filter: refusal
    refusal: refusal
  causes: *openai_causes

google:
  adapter: cqs.providers.gemini:GeminiProvider
  key_variables: [GOOGLE_API_KEY, GEMINI_API_KEY]
  address_variable: GOOGLE_GEMINI_BASE_URL
  address: https://generativelanguage.googleapis.com
  stops:
    STOP: end
    MAX_TOKENS: max_tokens
    SAFETY: refusal
    RECITATION: refusal
    BLOCKLIST: refusal
    PROHIBITED_CONTENT: refusal
    SPII: refusal
    MODEL_ARMOR: refusal
    PROMPT_BLOCKED: refusal  # the adapter's name for a reply with no candidate
  # These are gRPC codes.
  status_of_code: {"3": 400, "5": 404, "7": 403, "8": 429, "9": 400, "11": 400, "16": 401}
  causes:
    - {kind: auth, fields: {details: .*API_KEY_.*}}
    - {kind: auth, words: api key not valid}
    - kind: no_credit
      fields: {http_status: "429"}
      words: 'limit: 0(?!\.?\d)'
      advice: "This model has no free quota: turn on billing for the key's Google project."
    - kind: spend_limit
      words: spend(ing)? cap
      advice: Raise the spending cap of the key's Google project, or wait for next month.
    - {kind: daily_quota, fields: {details: .*PerDay.*}}  # even beside a short retry delay
    - {kind: no_credit, words: credits are depleted}
    - kind: auth
      fields: {status: FAILED_PRECONDITION}
      advice: &billing Check the billing and the region of the key's Google project.
    - {kind: auth, fields: {code: "9"}, advice: *billing}  # the same, in a batch

local:
  adapter: cqs.providers.local:LocalProvider

hosts:
  bedrock:
    vendors:
      anthropic:
        adapter: cqs.providers.hosts.claude:BedrockClaude
        key_variables: [AWS_BEARER_TOKEN_BEDROCK]
    sign_in: Run `aws sso login` and set AWS_PROFILE, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
    causes:
      - kind: auth
        fields: {http_status: 401|403}
        advice: Check that your AWS credentials are current, and allow bedrock:InvokeModel on this model.
      - kind: settings
        words: model identifier is invalid|on-demand throughput
        advice: Set `model` to an id or inference profile that Bedrock lists in this `region`.
      - {kind: daily_quota, fields: {http_status: "429"}, words: per day}
      - &unknown_field {kind: settings, words: extra inputs are not permitted, advice: *check_settings}
  vertex:
    vendors:
      anthropic: {adapter: "cqs.providers.hosts.claude:VertexClaude"}
      google: {adapter: "cqs.providers.hosts.gemini:VertexGemini"}
    sign_in: Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS.
    causes:
      - kind: auth
        fields: {http_status: 401|403}
        advice: Check that `project` has Vertex AI turned on, and that you have the role aiplatform.user.
      - kind: settings
        fields: {http_status: "404"}
        advice: Check `model` and `region` in the study file, and that the project has enabled the model.
      - *unknown_field
  azure:
    vendors:
      anthropic:
        adapter: cqs.providers.hosts.claude:AzureClaude
        key_variables: [ANTHROPIC_FOUNDRY_API_KEY]
      openai:
        adapter: cqs.providers.hosts.gpt:AzureGpt
        key_variables: [AZURE_OPENAI_API_KEY]
    sign_in: Run `az login`, or put the resource's key in .env and name it with `api_key_env`.
    causes:
      - kind: auth
        fields: {http_status: 401|403}
        advice: Check that the key is that of the resource at `base_url`, or that you have a role on it.
      - kind: settings
        fields: {http_status: "404"}
        advice: Check `deployment` and `base_url` in the study file.
      - *unknown_field

# Tried after a vendor's own causes. The last fits every error.
common_causes:
  - {kind: overload, fields: {http_status: '409|[5-9]\d\d|\d{4,}'}}
  - {kind: auth, fields: {http_status: 401|403}}
  - {kind: no_credit, fields: {http_status: "402"}}
  - {kind: connection, fields: {http_status: 408|499}}
  - {kind: rate_limit, fields: {http_status: "429"}}
  - {kind: settings, fields: {http_status: "404"}, advice: *check_model, is_not_found: true}
  # The parts of a request that are the same in all of a caller's requests.
  - kind: settings
    words: "\\b(effort|reasoning_effort|thinking.?(level|config|budget)|temperature|seed|top_[pk]\
      |tool_choice|output_config|generation_?config|response_?(format|schema|json_?schema)\
      |input_schema|function_?declarations|prefill|unsupported parameter|invalid schema)\\b"
    advice: *check_settings
  - {kind: rejected}
