"""Each cloud's usual credentials. Nothing is imported or sought until a study names its host."""

import logging
from collections.abc import Callable

from cqs.study.models import ModelSpec

# Blocks, and gives secrets that are current: a token, or the three parts of an AWS key.
Renew = Callable[[], tuple[str, ...]]


def find_credentials(spec: ModelSpec) -> Renew:
    return {"bedrock": _aws, "vertex": _google, "azure": _azure}[str(spec.host)](spec)


def _aws(spec: ModelSpec) -> Renew:
    import boto3

    credentials = boto3.Session(region_name=spec.region).get_credentials()
    if credentials is None:
        raise LookupError("none were found")

    def renew() -> tuple[str, ...]:
        now = credentials.get_frozen_credentials()
        return now.access_key, now.secret_key, now.token or ""

    return renew


def _google(spec: ModelSpec) -> Renew:
    import google.auth
    from google.auth.transport.requests import Request

    credentials, _ = google.auth.default(scopes=["https://www.googleapis.com/auth/cloud-platform"])

    def renew() -> tuple[str, ...]:
        if not credentials.valid:
            credentials.refresh(Request())
        return (str(credentials.token),)

    return renew


def _azure(spec: ModelSpec) -> Renew:
    from azure.identity import DefaultAzureCredential, get_bearer_token_provider

    # It would print each failure as it came, and ours is first cleared of secrets.
    logging.getLogger("azure").addHandler(logging.NullHandler())
    service = "ai" if spec.vendor == "anthropic" else "cognitiveservices"
    scope = f"https://{service}.azure.{'us' if spec.in_government_cloud else 'com'}/.default"
    token = get_bearer_token_provider(DefaultAzureCredential(), scope)
    return lambda: (token(),)
