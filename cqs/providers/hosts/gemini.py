"""Google's models on Vertex AI."""

from google import genai
from google.oauth2.credentials import Credentials

from cqs.providers.gemini import GeminiProvider
from cqs.providers.hosts.hosted import Hosted


class VertexGemini(Hosted, GeminiProvider):
    def _open_client(self) -> genai.Client:
        self._credentials = Credentials(token=None)  # it only carries the token of each sign-in
        return genai.Client(
            vertexai=True,
            project=self.spec.project,
            location=self.spec.region,
            credentials=self._credentials,
            http_options=self._http_options("v1beta1"),
        )

    def _use(self, *secrets: str) -> None:
        (self._credentials.token,) = secrets
