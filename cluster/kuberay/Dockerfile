# Build from the repository's root:  docker build -f cluster/kuberay/Dockerfile -t IMAGE .
# torch brings its own CUDA libraries, so the node needs only a driver that is recent enough for them.
FROM python:3.11-slim

# KubeRay's health probes call wget.
RUN apt-get update && apt-get install -y --no-install-recommends wget && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml constraints.txt README.md /src/
COPY tldt /src/tldt
COPY analysis /src/analysis
COPY sweeps /src/sweeps
COPY cluster /src/cluster
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src && rm -rf /src
RUN python -c "import torch; assert torch.version.cuda, 'this build of torch has no CUDA'"

RUN useradd --create-home --uid 1000 ray
USER 1000
WORKDIR /home/ray
# GKE mounts the driver here, and leaves it to the image to look.
ENV LD_LIBRARY_PATH=/usr/local/nvidia/lib64 PATH=$PATH:/usr/local/nvidia/bin
ENV RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=none
