"""Bedrock, Vertex AI and Azure over TLS on loopback, with the token services of the last two.

Each call goes on to its vendor's wire. No look-up is served, and `seen` holds every request.
"""

import json
import re
import ssl
from datetime import UTC, datetime, timedelta
from functools import cache
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.vendors.http import HttpReply, HttpRequest
from tests.support.vendors.server import Vendors

TOKEN = "loopback-token-6d1f0b93"
AWS_KEY = {
    "AWS_ACCESS_KEY_ID": "LOOPBACKKEYID4471",
    "AWS_SECRET_ACCESS_KEY": "loopback-secret-92c4e7",
    "AWS_SESSION_TOKEN": TOKEN,
}
_VERTEX = r"/projects/my-project/locations/global/publishers"
# The host's path, and that of the vendor's own service.
ROUTES = {
    r"/model/(?P<model>.+)/invoke": "/anthropic/v1/messages",
    rf"/v1{_VERTEX}/anthropic/models/(?P<model>.+):rawPredict": "/anthropic/v1/messages",
    rf"/v1beta1{_VERTEX}/google/models/(.+)": r"/google/v1beta/models/\1",
    r"/anthropic/v1/messages": "/anthropic/v1/messages",
    r"/openai/v1/responses": "/openai/v1/responses",
}


class Clouds(Vendors):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.keys, self.seen = folder, {}, []
        self.token_life_s = 3600
        self.token_reply = None  # in place of a token
        self.reply = None  # in place of a model's
        (folder / "tls.pem").write_text("".join(_key_and_certificate()))
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(folder / "tls.pem")

    def credentials(self):
        """The environment of someone who is signed in to all three."""
        account = {
            "type": "service_account",
            "project_id": "my-project",
            "client_email": "study@my-project.invalid",
            "private_key": _key_and_certificate()[0],
            "token_uri": f"{self.url}/token",
        }
        (self.folder / "google.json").write_text(json.dumps(account))
        (self.folder / "azure.jwt").write_text("loopback-assertion")
        return AWS_KEY | {
            "GOOGLE_APPLICATION_CREDENTIALS": str(self.folder / "google.json"),
            "AZURE_TOKEN_CREDENTIALS": "WorkloadIdentityCredential",
            "AZURE_AUTHORITY_HOST": self.url,
            "AZURE_TENANT_ID": "tenant",
            "AZURE_CLIENT_ID": "client",
            "AZURE_FEDERATED_TOKEN_FILE": str(self.folder / "azure.jwt"),
            "SSL_CERT_FILE": str(self.folder / "tls.pem"),
            "REQUESTS_CA_BUNDLE": str(self.folder / "tls.pem"),
        }

    async def _handle(self, request):
        self.seen.append(request)
        if request.path.endswith("/token"):
            token = {"access_token": TOKEN, "token_type": "Bearer", "expires_in": self.token_life_s}
            return self.token_reply or HttpReply(token)
        for pattern, path in ROUTES.items():
            if found := re.fullmatch(pattern, request.path):
                body = json.loads(request.body) | found.groupdict()
                body.pop("anthropic_version", None)
                own = HttpRequest(
                    "POST", found.expand(path), request.headers, json.dumps(body).encode()
                )
                return self.reply or await super()._handle(own)
        return HttpReply({"message": f"{request.path} is not served"}, 404)


@cache
def _key_and_certificate():
    key = rsa.generate_private_key(65537, 2048)
    name, now = x509.Name.from_rfc4514_string("CN=loopback"), datetime.now(UTC)
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private.decode(), certificate.public_bytes(pem).decode()
