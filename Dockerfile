# `make image` builds this, and adds the git commit. See docs/running.md.
ARG BASE=python:3.11.16-slim-bookworm@sha256:528257d48c1da0dcecc2e725d1ae34498d60c965f1241e39cd6a85a8859bdf84
FROM ${BASE}

# Debian drops a version once it has a newer one, so a pin would break later builds.
# hadolint ignore=DL3008
RUN apt-get update \
 && apt-get install -y --no-install-recommends make tini \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 1000 --user-group cqs \
 && python -m venv /opt/venv

# For a build behind a mirror or a proxy. None of them stays set in the image.
ARG TORCH_INDEX PIP_FIND_LINKS PIP_CERT SSL_CERT_FILE
ENV VENV=/opt/venv PATH=/opt/venv/bin:$PATH HF_HUB_CACHE=/opt/models PIP_NO_CACHE_DIR=1
WORKDIR /app

COPY Makefile requirements.lock ./
RUN make cpu-torch \
 && pip install --no-deps -r requirements.lock \
 && python -c "import sys, torch; sys.exit(torch.version.cuda and 'This PyTorch is a CUDA build.')" \
 && pip check

# The models of the built-in studies. Any user may add others to the cache.
ARG EMBEDDER=sentence-transformers/all-MiniLM-L6-v2
ARG EMBEDDER_REVISION=1110a243fdf4706b3f48f1d95db1a4f5529b4d41
ARG SUBJECT=ibm-granite/granite-4.0-350m
ARG SUBJECT_REVISION=bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2
ARG JUDGE=HuggingFaceTB/SmolLM2-360M-Instruct
ARG JUDGE_REVISION=a10cc1512eabd3dde888204e902eca88bddb4951
RUN set -- --include '*.json' --include '*.txt' --include '*.jinja' --include '*.safetensors' --quiet \
 && HF_HOME=/tmp/hub hf download "$EMBEDDER" --revision "$EMBEDDER_REVISION" "$@" \
 && HF_HOME=/tmp/hub hf download "$SUBJECT" --revision "$SUBJECT_REVISION" "$@" \
 && HF_HOME=/tmp/hub hf download "$JUDGE" --revision "$JUDGE_REVISION" "$@" \
 && rm -rf /tmp/hub /opt/models/.locks \
 && chmod -R a+rX /opt/models \
 && chmod 1777 /opt/models

COPY . .
RUN pip install --no-deps -e . \
 && cqs pack build packs/acs > packs/HASHES \
 && cqs pack build packs/placebo >> packs/HASHES \
 && sha256sum packs/*.db >> packs/HASHES \
 && python -m compileall -q cqs \
 && chmod -R a+rX /app \
 && install -d -m 1777 results

ARG CQS_GIT_COMMIT CQS_GIT_DIRTY
LABEL org.opencontainers.image.title=cqs org.opencontainers.image.revision=$CQS_GIT_COMMIT
# HOME and USER also serve a `--user` that has no account here. The cache is kept with the results.
ENV CQS_GIT_COMMIT=$CQS_GIT_COMMIT CQS_GIT_DIRTY=$CQS_GIT_DIRTY CQS_IMAGE=1 \
    CQS_CACHE=/app/results/.cache HOME=/tmp USER=cqs
USER 1000:1000
# Make is unfit to be process 1, which the system shields from the signal that should end it.
ENTRYPOINT ["tini", "--"]
CMD ["make", "all"]
