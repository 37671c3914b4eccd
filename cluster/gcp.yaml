# A Ray cluster on Google Cloud: a head, and spot workers as needed: up to two with 60 CPUs, and
# up to two with four L4 GPUs.
# `tldt cluster init gcp --project ID` writes it as cluster.yaml, and `tldt cluster check` validates it.
#
# COST, at approximate on-demand prices for us-central1 (check today's):
#   the head, $0.40 an hour, from `ray up` until `ray down`;
#   each CPU worker, up to $2.75 an hour, and each GPU worker, up to $4, while they have work.
#   Spot prices are usually lower.
# So at most about $14 an hour, plus disks. `ray down` deletes the results too: fetch them first.
cluster_name: tldt
# The sum over the worker types, so that one kind cannot keep the other from starting.
max_workers: 4
idle_timeout_minutes: 5

# The nodes join the project's default network, whose standard rules keep Ray's ports internal.
provider:
  type: gcp
  region: "us-central1"
  availability_zone: "us-central1-a"
  project_id: null
auth:
  ssh_user: ubuntu

head_node_type: head
available_node_types:
  # It holds the ledger, so it is not a spot instance. It runs no trials.
  head:
    resources: {CPU: 0}
    max_workers: 0
    node_config:
      machineType: n2-standard-8
      disks: &disk
        - boot: true
          autoDelete: true
          type: PERSISTENT
          initializeParams:
            diskSizeGb: 200
            # G2 and C3D machines cannot use standard disks. The zone must be the provider's.
            diskType: "zones/us-central1-a/diskTypes/pd-balanced"
            sourceImage: projects/deeplearning-platform-release/global/images/family/common-cu129-ubuntu-2204-nvidia-580
  # Zen 4, which has bf16. Each CPU is half a core, with 4 GB.
  cpu-spot:
    resources: {CPU: 60}
    min_workers: 0
    max_workers: 2
    node_config:
      machineType: c3d-standard-60
      disks: *disk
      scheduling: &spot
        provisioningModel: SPOT
        instanceTerminationAction: DELETE
        onHostMaintenance: TERMINATE
        automaticRestart: false
  gpu-spot:
    resources: {CPU: 48, GPU: 4}
    min_workers: 0
    max_workers: 2
    worker_setup_commands: ["bash ~/tldt-cluster/setup.sh gpu-worker"]
    node_config:
      machineType: g2-standard-48
      disks: *disk
      metadata:
        items: [{key: install-nvidia-driver, value: "True"}]
      scheduling: *spot

# The code. After changing it, run `ray rsync-up cluster.yaml`: `ray submit` copies only the script.
file_mounts:
  ~/tldt-cluster/tldt: ./tldt
  ~/tldt-cluster/analysis: ./analysis
  ~/tldt-cluster/sweeps: ./sweeps
  ~/tldt-cluster/setup.sh: ./cluster/setup.sh
  ~/tldt-cluster/pyproject.toml: ./pyproject.toml
  ~/tldt-cluster/constraints.txt: ./constraints.txt
rsync_exclude: ["**/__pycache__"]
# The head writes this list, so that a worker that joins later installs the same versions.
cluster_synced_files: [~/tldt-cluster/versions.txt]

# Left out, these would default to commands that install a nightly Ray.
initialization_commands: []
setup_commands: []
head_setup_commands: ["bash ~/tldt-cluster/setup.sh head google-api-python-client cryptography"]
worker_setup_commands: ["bash ~/tldt-cluster/setup.sh worker"]

# The dashboard listens on loopback; `ray dashboard cluster.yaml` reaches it through SSH.
head_start_ray_commands:
  - ray stop
  - >-
    ulimit -n 65536; RAY_USAGE_STATS_REPORT_URL=none
    ray start --head --port=6379 --autoscaling-config=~/ray_bootstrap_config.yaml
    --dashboard-host=127.0.0.1 --disable-usage-stats
worker_start_ray_commands:
  - ray stop
  - ulimit -n 65536; ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats
