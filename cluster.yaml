# A Ray cluster on AWS: a head, and spot workers as needed: up to two with 48 cores, and
# up to two with four A10G GPUs.
# `tldt cluster init ssh|aws|gcp` replaces cluster.yaml, and `tldt cluster check` validates it.
#
# COST, at approximate on-demand prices for us-east-1 (check today's):
#   the head, $0.40 an hour, from `ray up` until `ray down`;
#   each CPU worker, up to $2.80 an hour, and each GPU worker, up to $5.70, while they have work.
#   Spot prices are usually lower.
# So at most about $17.50 an hour, plus disks. `ray down` deletes the results too: fetch them first.
cluster_name: tldt
# The sum over the worker types, so that one kind cannot keep the other from starting.
max_workers: 4
idle_timeout_minutes: 5

# Ray's security group admits only SSH from outside the cluster.
provider:
  type: aws
  region: "us-east-1"
  cache_stopped_nodes: false
auth:
  ssh_user: ubuntu

head_node_type: head
available_node_types:
  # It holds the ledger, so it is not a spot instance. It runs no trials.
  head:
    resources: {CPU: 0}
    max_workers: 0
    node_config:
      InstanceType: m5.2xlarge
      # The newest Deep Learning Base image in any region. It has the NVIDIA driver.
      ImageId: &image resolve:ssm:/aws/service/deeplearning/ami/x86_64/base-oss-nvidia-driver-gpu-ubuntu-22.04/latest/ami-id
      BlockDeviceMappings: &disk
        - {DeviceName: /dev/sda1, Ebs: {VolumeSize: 200, VolumeType: gp3, DeleteOnTermination: true}}
  # Zen 4, which has bf16. Each CPU is a whole core, with 4 GB.
  cpu_spot:
    resources: {CPU: 48}
    min_workers: 0
    max_workers: 2
    node_config:
      InstanceType: m7a.12xlarge
      ImageId: *image
      BlockDeviceMappings: *disk
      InstanceMarketOptions: {MarketType: spot}
  gpu_spot:
    resources: {CPU: 48, GPU: 4}
    min_workers: 0
    max_workers: 2
    worker_setup_commands: ["bash ~/tldt-cluster/setup.sh gpu-worker"]
    node_config:
      InstanceType: g5.12xlarge
      ImageId: *image
      BlockDeviceMappings: *disk
      InstanceMarketOptions: {MarketType: spot}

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
head_setup_commands:
  - bash ~/tldt-cluster/setup.sh head boto3
  # The role that Ray gives the head may not look up a `resolve:ssm:` image, so this gives the workers
  # the id of the head's own. It is a start command too, since `ray up` has a flag to skip either list.
  - &pin python -m tldt.sweep.cluster.pin_image
worker_setup_commands: ["bash ~/tldt-cluster/setup.sh worker"]

# The dashboard listens on loopback; `ray dashboard cluster.yaml` reaches it through SSH.
head_start_ray_commands:
  - *pin
  - ray stop
  - >-
    ulimit -n 65536; RAY_USAGE_STATS_REPORT_URL=none
    ray start --head --port=6379 --autoscaling-config=~/ray_bootstrap_config.yaml
    --dashboard-host=127.0.0.1 --disable-usage-stats
worker_start_ray_commands:
  - ray stop
  - ulimit -n 65536; ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats
