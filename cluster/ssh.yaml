# A Ray cluster on your own machines, which must reach each other on a private network.
# `tldt cluster init ssh --head IP --worker IP --user NAME --key FILE` writes it as cluster.yaml.
# `ray up` ends any Ray that the user already runs on them, and adds a line to ~/.bashrc.
cluster_name: tldt

provider:
  type: local
  head_ip: "HEAD_IP"
  worker_ips: ["WORKER_IP"]
auth:
  ssh_user: "USER"
  # Ray copies this key to the head, which uses it to start the workers.
  ssh_private_key: "~/.ssh/id_ed25519"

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

initialization_commands: []
setup_commands: []
head_setup_commands: ["bash ~/tldt-cluster/setup.sh head"]
worker_setup_commands: ["bash ~/tldt-cluster/setup.sh worker"]

# Ray's default autoscaler never starts SSH workers, so the head runs the earlier one.
# The dashboard listens on loopback; `ray dashboard cluster.yaml` reaches it through SSH.
head_start_ray_commands:
  - ray stop
  - >-
    ulimit -n 65536; RAY_enable_autoscaler_v2=0 RAY_USAGE_STATS_REPORT_URL=none
    ray start --head --port=6379 --autoscaling-config=~/ray_bootstrap_config.yaml
    --dashboard-host=127.0.0.1 --disable-usage-stats
worker_start_ray_commands:
  - ray stop
  - ulimit -n 65536; ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats
