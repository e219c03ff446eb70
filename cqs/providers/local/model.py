"""A chat model and its tokenizer: loading them, and turning text into tokens and back."""

import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
import transformers
from jinja2 import TemplateError

from cqs.errors import InputError
from cqs.providers.base import Request, VendorError
from cqs.providers.local.chat import native_chat, plain_chat
from cqs.providers.local.decoding import Completion, Decoder
from cqs.providers.local.toolcalls import OPEN


class ChatModel:
    def __init__(self, tokenizer: Any, network: Any) -> None:
        self.window: int = network.config.get_text_config().max_position_embeddings
        self._tokenizer = tokenizer
        template = tokenizer.get_chat_template(tools=[])
        self._has_tool_support = OPEN in template and "tool_calls" in template
        added = [token for token in tokenizer.get_added_vocab() if len(token.strip()) > 1]
        self._control_start = re.compile(f"(?=(?:{'|'.join(map(re.escape, added))}))(.)")
        ends = network.generation_config.eos_token_id
        ends = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        self._decoder = Decoder(network, ends - {None})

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
        spoken = [token for token in tokens if token not in self._decoder.ends]
        return str(self._tokenizer.decode(spoken)).strip()

    def write(
        self, prompt: list[int], limit: int, banned: str, cancelled: threading.Event
    ) -> Completion:
        """The model's reply, in which the first token of `banned` never appears."""
        return self._decoder.write(prompt, limit, self._tokens(banned)[:1], cancelled)

    def choose(
        self, prompt: list[int], choices: list[str], cancelled: threading.Event
    ) -> Completion:
        options = [[*self._tokens(choice), self._tokenizer.eos_token_id] for choice in choices]
        return self._decoder.choose(prompt, options, cancelled)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def _inert(self, value: Any) -> Any:
        """Text that spells a control token gets a space after its first character."""
        if isinstance(value, str):
            return self._control_start.sub(r"\1 ", value)
        if isinstance(value, dict):
            return {self._inert(key): self._inert(item) for key, item in value.items()}
        return [self._inert(item) for item in value] if isinstance(value, list) else value


def load_model(name: str, revision: str | None) -> ChatModel:
    with _quiet():
        try:
            try:
                tokenizer, network = _read(name, revision, local_files_only=True)
            except (OSError, ValueError):
                tokenizer, network = _read(name, revision, local_files_only=False)
            return ChatModel(tokenizer, _packed(network))
        except (OSError, ValueError) as error:
            at = f" at revision {revision}" if revision else ""
            raise InputError(
                f"Cannot load the local model '{name}'{at}: {str(error).splitlines()[0]}\n"
                "In the study, set `model` to a chat model on huggingface.co or to a folder that "
                "holds one, and `revision` to one of its commits. The first use needs the network."
            ) from None


def _read(name: str, revision: str | None, local_files_only: bool) -> tuple[Any, Any]:
    options: dict[str, Any] = {
        "revision": revision,
        "local_files_only": local_files_only,
        "trust_remote_code": False,
    }
    network = transformers.AutoModelForCausalLM.from_pretrained(
        name, dtype=torch.float32, **options
    )
    return transformers.AutoTokenizer.from_pretrained(name, **options), network


def _packed(network: Any) -> Any:
    """Keep weights in 16 bits and compute in 32: writing is bound by the speed of memory."""
    if "fbgemm" not in torch.backends.quantized.supported_engines:
        return network
    return torch.ao.quantization.quantize_dynamic(
        network, {torch.nn.Linear}, dtype=torch.float16, inplace=True
    )


@contextmanager
def _quiet() -> Iterator[None]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with warnings.catch_warnings(action="ignore"):
        yield
