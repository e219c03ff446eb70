"""A chat model and its tokenizer: loading them, and turning text into tokens and back."""

import re
import threading
import warnings
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

import transformers
from jinja2 import TemplateError

from cqs.errors import InputError
from cqs.providers.base import VendorError
from cqs.providers.local.chat import native_chat, plain_chat
from cqs.providers.local.download import download
from cqs.providers.local.generation import Completion, Generator
from cqs.providers.local.toolcalls import OPEN, ends_with_call
from cqs.providers.local.weights import for_cpu
from cqs.runs.turns import Request, UserTurn
from cqs.study.answer_key import LABEL

CLOSING_TOKENS = 24


class ChatModel:
    def __init__(self, tokenizer: Any, network: Any) -> None:
        self.window: int = network.config.get_text_config().max_position_embeddings
        self._tokenizer = tokenizer
        template = tokenizer.get_chat_template(tools=[])
        self._has_tool_support = OPEN in template and "tool_calls" in template
        added = [token for token in tokenizer.get_added_vocab() if len(token.strip()) > 1]
        self._control_start = re.compile(f"(?={'|'.join(map(re.escape, added))})(.)")
        ends = network.generation_config.eos_token_id
        ends = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        self._generator = Generator(network, sorted(ends - {None}))

    def encode(self, request: Request) -> list[int]:
        messages, tools = (
            native_chat(request) if self._has_tool_support else (plain_chat(request), [])
        )
        try:
            text = self._tokenizer.apply_chat_template(
                self._inert(messages),
                tools=self._inert(tools) or None,
                add_generation_prompt=True,
                tokenize=False,
            )
        except TemplateError as error:
            raise VendorError("rejected", f"the model's chat template says: {error}") from None
        return self._tokens(text)

    def decode(self, tokens: list[int]) -> str:
        spoken = [token for token in tokens if token not in self._generator.ends]
        return str(self._tokenizer.decode(spoken)).strip()

    def write(
        self, request: Request, prompt: list[int], limit: int, cancelled: threading.Event
    ) -> Completion:
        banned = self._tokens(OPEN)[:1] if request.tools and not request.allow_tools else []
        # A model that was not trained on tools would run on, and invent the call's result.
        stops_at_call = bool(request.tools) and request.allow_tools and not self._has_tool_support
        return self._generator.write(
            prompt,
            limit,
            banned,
            lambda made: stops_at_call and ends_with_call(self.decode(made)),
            cancelled,
        )

    def close(
        self, prompt: list[int], answer: Completion, cancelled: threading.Event
    ) -> Completion:
        """The answer and a closing line, which is begun for the model and which it finishes."""
        spoken = [token for token in answer.tokens if token not in self._generator.ends]
        spoken += self._tokens(f"\n{LABEL}")
        line = self._generator.write(
            prompt + spoken,
            CLOSING_TOKENS,
            [self._tokens(text)[0] for text in (OPEN, "|", " |")],  # or it copies all the choices
            lambda made: "\n" in self._tokenizer.decode(made).lstrip(),
            cancelled,
        )
        return answer._replace(tokens=spoken + line.tokens)

    def choose(
        self, prompt: list[int], choices: list[str], cancelled: threading.Event
    ) -> Completion:
        options = [[*self._tokens(choice), self._tokenizer.eos_token_id] for choice in choices]
        return self._generator.choose(prompt, options, cancelled)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def _inert(self, value: Any) -> Any:
        """Text that spells a control token gets a space after its first character."""
        if isinstance(value, str):
            return self._control_start.sub(r"\1 ", value)
        if isinstance(value, dict):
            return {self._inert(key): self._inert(item) for key, item in value.items()}
        return [self._inert(item) for item in value] if isinstance(value, list) else value


def load_model(name: str, revision: str | None, cancelled: threading.Event) -> ChatModel:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        with warnings.catch_warnings(action="ignore"):
            tokenizer, network = _obtain(name, revision, cancelled)
            model = ChatModel(tokenizer, for_cpu(network, cancelled))
            # An unfit template or architecture shows only in use.
            trial = Request(system="Count.", turns=[UserTurn(text="0")], max_tokens=1)
            model.choose(model.encode(trial), ["0", "1"], cancelled)
    except CancelledError:
        raise
    except Exception as error:  # the libraries have no common type for a faulty model
        at = f" at revision {revision}" if revision else ""
        reason = str(error).strip().partition("\n")[0]
        raise InputError(
            f"Cannot load the local model '{name}'{at}: {reason}\n"
            "In the study, set `model` to a chat model on huggingface.co or to a folder that "
            "holds one, and `revision` to one of its commits. The first use needs the network."
        ) from None
    return model


def _obtain(name: str, revision: str | None, cancelled: threading.Event) -> tuple[Any, Any]:
    try:
        return _read(name, revision)
    except (OSError, ValueError):
        if Path(name).exists():
            raise
    download(name, revision, cancelled)
    return _read(name, revision)


def _read(name: str, revision: str | None) -> tuple[Any, Any]:
    options = {"revision": revision, "local_files_only": True, "trust_remote_code": False}
    network = transformers.AutoModelForCausalLM.from_pretrained(name, **options)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, **options)
    if not tokenizer.chat_template:
        raise ValueError("it has no chat template.")
    return tokenizer, network
