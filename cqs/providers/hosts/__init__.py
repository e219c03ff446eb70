"""The vendors' models as Bedrock, Vertex AI and Azure serve them."""
