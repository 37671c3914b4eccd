"""moto on loopback, enforcing IAM, with the parts of EC2 that it lacks: image lookups and hosts."""

import re
import shutil
from pathlib import Path

import boto3
from botocore.exceptions import ClientError
from moto import settings
from moto.core import DEFAULT_ACCOUNT_ID
from moto.ec2.exceptions import EC2ClientError
from moto.ec2.responses.instances import InstanceResponse
from moto.server import ThreadedMotoServer
from moto.sts.models import sts_backends

PORT = 5000
BIN = Path(__file__).with_name("bin")


class Cloud:
    def __init__(self, work: Path, region: str) -> None:
        self._work = work
        self._region = region
        self._sessions: dict[str, boto3.Session] = {}
        ThreadedMotoServer("127.0.0.1", PORT, verbose=False).start()

        iam = boto3.Session("dummy", "dummy").client("iam", region)
        iam.create_user(UserName="me")
        iam.attach_user_policy(UserName="me", PolicyArn="arn:aws:iam::aws:policy/AdministratorAccess")
        keys = iam.create_access_key(UserName="me")["AccessKey"]
        self.user = self._sign_in(Path.home(), keys["AccessKeyId"], keys["SecretAccessKey"])
        settings.INITIAL_NO_AUTH_ACTION_COUNT = 0
        self._images = (image["ImageId"] for image in self.user.client("ec2").describe_images()["Images"])
        self.latest_image = next(self._images)

        original = InstanceResponse.run_instances

        def run_instances(request):
            self._look_up_image(request)
            result = original(request)
            for instance in request.ec2_backend.all_instances():
                self._boot(instance, request.params.get("IamInstanceProfile"))
            return result

        InstanceResponse.run_instances = run_instances

    def publish_image(self) -> None:
        self.latest_image = next(self._images)

    def _look_up_image(self, request) -> None:
        """EC2 reads the parameter as the caller, so moto gets to judge the caller's policies."""
        if not request.params["ImageId"].startswith("resolve:ssm:"):
            return
        caller = self._sessions[re.search(r"Credential=(\w+)", request.headers["Authorization"])[1]]
        try:
            caller.client("ssm").get_parameters(Names=["image"])
        except ClientError as error:
            raise EC2ClientError("SsmAccessDenied", str(error)) from None
        request.params["ImageId"] = self.latest_image

    def _boot(self, instance, profile: dict[str, str] | None) -> None:
        home = self._work / "instances" / instance.id
        if home.exists():
            return
        (home / "tldt-cluster/uv/bin").mkdir(parents=True)
        shutil.copy(BIN / "uv", home / "tldt-cluster/uv/bin")
        (home / ".bashrc").write_text('export PATH="$HOME/bin:$PATH"\n')
        (home / "bin").mkdir()
        if instance.instance_type.startswith("g"):
            (home / "bin/nvidia-smi").write_text('#!/bin/sh\necho nvidia-smi >>"$HOME/commands"\n')
            (home / "bin/nvidia-smi").chmod(0o755)
        for address in (instance.public_ip, instance.private_ip):
            (self._work / "addresses" / address).symlink_to(home)
        if profile:
            # A credentials file stands in for the metadata service.
            name = profile["Arn"].rpartition("/")[2]
            found = self.user.client("iam").get_instance_profile(InstanceProfileName=name)
            role = found["InstanceProfile"]["Roles"][0]["Arn"]
            # Only EC2 itself may assume the role, so the keys do not come through the API.
            keys = sts_backends[DEFAULT_ACCOUNT_ID]["aws"].assume_role(
                self._region, instance.id, role, policy=None, duration=3600, external_id=None
            )
            self._sign_in(home, keys.access_key_id, keys.secret_access_key, keys.session_token)

    def _sign_in(self, home: Path, key: str, secret: str, token: str | None = None) -> boto3.Session:
        values = {"aws_access_key_id": key, "aws_secret_access_key": secret, "aws_session_token": token}
        lines = "".join(f"{name} = {value}\n" for name, value in values.items() if value)
        (home / ".aws").mkdir()
        (home / ".aws/credentials").write_text(f"[default]\n{lines}")
        self._sessions[key] = boto3.Session(**values, region_name=self._region)
        return self._sessions[key]
