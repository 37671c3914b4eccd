"""Write a saved tagger as an ONNX graph, or as an MLflow model."""

import argparse
import shlex

from tldt.core import UserError, user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model", type=user_path, metavar="MODEL", help="a folder from `tldt fit` or `tldt export`"
    )
    parser.add_argument("--format", choices=("onnx", "mlflow"), required=True, help="of the new folder")
    parser.add_argument("--to", type=user_path, required=True, metavar="DIR", help="a new folder")
    parser.add_argument(
        "--precision",
        choices=("int8", "fp32"),
        help="of an ONNX graph (default: int8 for a ready model's tagger)",
    )
    parser.add_argument("--trust-code", action="store_true", help="run the custom code that comes with it")


def run(args: argparse.Namespace) -> None:
    from tldt.core import require_new

    require_new(args.to)
    target = shlex.quote(str(args.to))
    if args.format == "mlflow":
        if args.precision:
            raise UserError("--precision is for --format onnx. An MLflow model reads TLDT_PRECISION")
        from tldt.deploy.mlflow_model import write_mlflow

        write_mlflow(args.model, args.to, trust_code=args.trust_code)
        print(f"Next: mlflow models serve -m {target} --env-manager local")
        return
    from tldt.deploy.onnx_export import write_onnx
    from tldt.tagging.tagger import Tagger

    write_onnx(Tagger.load(args.model, trust_code=args.trust_code), args.to, precision=args.precision)
    print(f"Next: python {target}/tag.py < input.txt")
