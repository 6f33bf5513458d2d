"""Scores what happens when people text the real bot. benchmarks/README.md has the method.

python -m benchmarks.conversations run --data DATA_FOLDER [FILE ...]
python -m benchmarks.conversations public --data DATA_FOLDER --half dev
python -m benchmarks.conversations check FILE ...
"""

import argparse
import os
import sys
from pathlib import Path

from benchmarks.conversations.script import load

SCRIPTS = sorted((Path(__file__).parent / "scripts").glob("*.toml"))


def conversations_in(files):
    found = []
    for file in files:
        try:
            found += load(file)
        except (OSError, ValueError) as error:
            sys.exit(f"{file}: {error}")
    return found


def check(options):
    conversations = conversations_in(options.files)
    turns = [turn for each in conversations for turn in each.turns if not turn.setup]
    hard = sum(turn.needs_model for turn in turns)
    print(f"{len(conversations)} conversations, {len(turns)} messages, {hard} needing a model")


def run(options):
    from benchmarks.conversations import report, runner  # Slow to import, and `check` needs none.

    if options.wait and not options.replay:
        sys.exit("--wait needs --replay.")
    if options.base_url and not os.environ.get("OPENAI_API_KEY"):
        sys.exit("--base-url needs OPENAI_API_KEY; any word will do for a local server.")
    chosen = [each for each in conversations_in(options.files) if options.only in each.name]
    if not chosen:
        sys.exit(f"No conversation's name holds {options.only!r}.")
    results = runner.run_all(chosen, options)
    options.transcript.write_text(report.transcript(results), encoding="utf-8")
    print(report.summary(results, options.tokenizer))
    print(f"\nThe transcript is in {options.transcript}")
    if any(each.stopped for each in results):
        sys.exit(1)


def public(options):
    from benchmarks.conversations.public import measure

    if options.misses and options.half != "dev":
        sys.exit("--misses is for --half dev alone, so that nothing is tuned on the test half.")
    measure(options)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    files = argparse.ArgumentParser(add_help=False)
    files.add_argument("files", type=Path, nargs="*", default=SCRIPTS)
    bot = argparse.ArgumentParser(add_help=False)
    bot.add_argument("--data", type=Path, required=True, help="holds pages/ and talk/")
    bot.add_argument(
        "--search-model",
        type=Path,
        default=os.environ.get("SEARCH_MODEL_DIR", Path.home() / ".cache/tablescout-search-model"),
        help="the search model's folder; it is downloaded if it is not there",
    )

    commands.add_parser("check", parents=[files], help="validate files").set_defaults(act=check)

    command = commands.add_parser("run", parents=[files, bot], help="hold the conversations")
    command.set_defaults(act=run)
    model = command.add_mutually_exclusive_group()
    model.add_argument("--base-url", help="an OpenAI-compatible server, with OPENAI_API_KEY")
    model.add_argument("--replay", type=Path, help="a folder of prompts and their answers")
    command.add_argument("--model", help="the model's name at --base-url")
    command.add_argument("--wait", action="store_true", help="wait for answers that are missing")
    command.add_argument("--channel", choices=("telegram", "slack"), default="telegram")
    command.add_argument("--restart", action="store_true", help="restart before every message")
    command.add_argument("--only", default="", help="conversations whose names hold this")
    command.add_argument("--jobs", type=int, default=1, help="conversations at work at once")
    command.add_argument("--tokenizer", default="openai-community/gpt2", help="on Hugging Face")
    command.add_argument("--transcript", type=Path, default=Path("transcript.txt"))

    command = commands.add_parser("public", parents=[bot], help="public sentences, with no key")
    command.set_defaults(act=public)
    command.add_argument("--half", choices=("dev", "test"), default="dev")
    command.add_argument("--misses", action="store_true", help="print each miss")
    command.add_argument("--sample", type=int, help="at most this many of each kind")

    options = parser.parse_args()
    vars(options).pop("act")(options)  # The rest are pickled for the workers.


if __name__ == "__main__":
    main()
