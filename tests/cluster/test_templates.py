import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from ray.autoscaler._private.util import prepare_config, validate_config

from tldt.cli.main import main
from tldt.sweep.cluster import templates
from tldt.sweep.cluster.checks import check

ROOT = Path(__file__).parents[2]
SSH = ["ssh", "--head", "10.0.0.1", "--worker", "10.0.0.2", "10.0.0.3", "--user", "me", "--key", "my key"]
GCP = ["gcp", "--project", "mine"]


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HF_TOKEN", raising=False)
    Path("my key").touch()

    def init(*arguments):
        assert main(["cluster", "init", *arguments]) == 0
        return Path("cluster.yaml")

    return init


@pytest.mark.parametrize("kind", ["ssh", "aws", "gcp"])
def test_each_template_passes_rays_schema(kind):
    validate_config(prepare_config(yaml.safe_load((ROOT / f"cluster/{kind}.yaml").read_text())))


def test_the_aws_template_is_valid_from_the_repositorys_root(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert check(Path("cluster/aws.yaml")).problems == []


@pytest.mark.parametrize(
    "arguments", [SSH, ["aws", "--region", "eu-west-1"], GCP, [*GCP, "--zone", "europe-west4-b"]]
)
def test_init_writes_a_file_that_checks(written, arguments):
    text = written(*arguments).read_text()
    assert main(["cluster", "check"]) == 0
    assert all(word in text for word in arguments if not word.startswith("--"))
    assert yaml.safe_load(text)["file_mounts"]["~/tldt-cluster/constraints.txt"] == str(
        ROOT / "constraints.txt"
    )


@pytest.mark.parametrize("inside", [".", "sweeps"])
def test_init_in_a_clone_ships_that_clone(written, tmp_path, monkeypatch, inside):
    shutil.copytree(ROOT / "cluster", "cluster")
    for name in ("tldt", "analysis", "sweeps"):
        Path(name).mkdir()
    for name in ("tldt/__init__.py", "pyproject.toml", "constraints.txt"):
        Path(name).touch()
    monkeypatch.chdir(inside)
    path = written("aws")
    sources = [Path(each).resolve() for each in yaml.safe_load(path.read_text())["file_mounts"].values()]
    assert len(sources) == 6
    assert all(each.exists() and each.is_relative_to(tmp_path) for each in sources)


def test_the_hub_token_travels_in_a_private_file(written, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    text = written("aws").read_text()
    file = Path(yaml.safe_load(text)["file_mounts"]["~/tldt-cluster/hf_token"])
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("hf_secret", 0o600)
    assert "hf_secret" not in text + capsys.readouterr().out


def test_init_keeps_a_file_that_was_edited(written):
    written("aws").write_text("mine")
    written(*SSH)
    assert Path("cluster.yaml.bak").read_text() == "mine"


def test_an_installed_package_gives_the_nodes_its_requirements(tmp_path):
    package = tmp_path / "site/tldt"
    shutil.copytree(ROOT / "cluster", package / "bundled/cluster")
    (package / "bundled/sweeps").mkdir()
    package.with_name("analysis").mkdir()
    shutil.copy(ROOT / "constraints.txt", package / "bundled")
    templates.write_cluster_file(package / "bundled/cluster/aws.yaml", tmp_path / "cluster.yaml", {})
    assert check(tmp_path / "cluster.yaml").problems == []
    requirements = (tmp_path / "cluster-requirements.txt").read_text()
    assert "optuna" in requirements
    assert "pytest" not in requirements


OPEN_PORT = "{GroupName: g, IpPermissions: [{FromPort: 8265, ToPort: 8265, IpRanges: [{CidrIp: 0.0.0.0/0}]}]}"


@pytest.mark.parametrize(
    ("arguments", "old", "new", "message"),
    [
        (SSH, "RAY_enable_autoscaler_v2=0", "", "never start"),
        (SSH, "10.0.0.2", "127.0.0.1", "cannot reach"),
        (SSH, "10.0.0.2", "10.0.0.1", "listed twice"),
        (SSH, "my key", "no key", "does not exist"),
        (SSH, '/analysis"', '/absent"', "file_mounts"),
        (SSH, "head_ip", "head", "Ray refuses it"),
        (["aws"], "--dashboard-host=127.0.0.1", "--dashboard-host=0.0.0.0", "every interface"),
        (["aws"], "cache_stopped_nodes: false", f"security_group: {OPEN_PORT}", "open to the internet"),
        (["aws"], "\nsetup_commands: []", "", "nightly"),
        (["aws"], "idle_timeout_minutes", "idle_minutes", "idle_minutes"),
        (["aws"], "cluster_name: tldt", "cluster_name: [", "not YAML"),
        (["aws"], "python -m tldt.sweep.cluster.pin_image", "date", "ssm:GetParameters"),
        (["aws"], "  - *pin\n", "", "ssm:GetParameters"),
        (["aws"], "ImageId: *image", "ImageId: resolve:ssm:/another", "ssm:GetParameters"),
        (["aws"], "ImageId: *image", "", "no ImageId"),
        (["aws"], "InstanceMarketOptions: {MarketType", "IamInstanceProfile: {Name", "iam:PassRole"),
        (["aws"], 'region: "us-east-1"', "", "provider.region"),
        (["gcp"], "", "", "project_id"),
        (GCP, "cu129-ubuntu-2204-nvidia-580", "cu128-ubuntu-2204-nvidia-570", "retired"),
        (GCP, 'region: "us-central1"', "region: us-east1", "is not in us-east1"),
        (GCP, 'zone: "us-central1-a"', "zone: us-central1-b", "zones/us-central1-b/diskTypes"),
        (GCP, "gpu-spot:", "GPU.spot:", "label"),
    ],
)
def test_check_finds_the_traps(written, capsys, arguments, old, new, message):
    path = written(*arguments)
    path.write_text(path.read_text().replace(old, new))
    assert main(["cluster", "check"]) == 2
    assert message in capsys.readouterr().err


def test_a_head_with_its_own_role_may_look_images_up(written):
    path = written("aws")
    text = path.read_text().replace("  - *pin\n", "")
    path.write_text(text.replace("m5.2xlarge", "m5.2xlarge\n      IamInstanceProfile: {Name: mine}"))
    assert check(path).problems == []


@pytest.mark.parametrize(
    ("arguments", "old", "new", "command"),
    [
        (
            ["aws"],
            "ssm:/aws",
            "ssm:/it's $HOME",
            "aws ssm get-parameters --region us-east-1 --names /it's $HOME/",
        ),
        (["aws"], "*image", "ami-1", "aws ec2 describe-images --region us-east-1 --image-ids ami-1"),
        (
            GCP,
            "",
            "",
            "gcloud compute images describe-from-family common-cu129-ubuntu-2204-nvidia-580 --project",
        ),
        (GCP, "family/common", "my", "gcloud compute images describe my-cu129"),
    ],
)
def test_check_says_how_to_confirm_the_image(written, capsys, arguments, old, new, command):
    path = written(*arguments)
    path.write_text(path.read_text().replace(old, new))
    assert main(["cluster", "check"]) == 0
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("  ")]
    assert sum(" ".join(shlex.split(line)).startswith(command) for line in lines) == 1


def test_the_rayjob_is_private_and_keeps_its_results_on_the_volume():
    claim, job = yaml.safe_load_all((ROOT / "cluster/kuberay/rayjob.yaml").read_text())
    cluster = job["spec"]["rayClusterSpec"]
    head = cluster["headGroupSpec"]["template"]["spec"]
    words = job["spec"]["entrypoint"].split()
    assert (cluster["headGroupSpec"]["serviceType"], cluster["authOptions"]["mode"]) == ("ClusterIP", "token")
    assert head["volumes"][0]["persistentVolumeClaim"]["claimName"] == claim["metadata"]["name"]
    assert words[words.index("--out") + 1].startswith(head["containers"][0]["volumeMounts"][0]["mountPath"])
    assert (ROOT / "sweeps" / f"{words[2]}.py").is_file()
    assert f"ray=={cluster['rayVersion']}" in (ROOT / "constraints.txt").read_text().splitlines()
    assert "--constraint /src/constraints.txt" in (ROOT / "cluster/kuberay/Dockerfile").read_text()


def test_the_rayjob_starts_without_a_gpu_pod_and_then_asks_for_one():
    _, job = yaml.safe_load_all((ROOT / "cluster/kuberay/rayjob.yaml").read_text())
    cluster = job["spec"]["rayClusterSpec"]
    gpu = next(group for group in cluster["workerGroupSpecs"] if group["groupName"] == "gpu")
    assert (gpu["replicas"], gpu["minReplicas"]) == (0, 0)
    variables = cluster["headGroupSpec"]["template"]["spec"]["containers"][0]["env"]
    assert "TLDT_GPU_WAIT" in [each["name"] for each in variables]
