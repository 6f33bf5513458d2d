"""A run's figures, and its transcript."""

from collections import Counter
from math import ceil
from textwrap import indent

from benchmarks.conversations.scoring import asked_or_gave_up


def summary(results, tokenizer):
    scored = [each for result in results for each in result.played if not each.turn.setup]
    lines = [
        _grades("All messages", scored),
        _grades("Needing no model", [each for each in scored if not each.turn.needs_model]),
        _grades("Needing a model", [each for each in scored if each.turn.needs_model]),
    ]
    missed = [each.outcome for each in scored if each.verdict.grade == "missed"]
    beside = sum(not (each.effects or asked_or_gave_up(each.reply)) for each in missed)
    lines.append(f"Of the missed, {beside} got a harmless reply that was beside the point.")
    lines += [
        f"INCOMPLETE, {each.unplayed} messages not counted: {each.name}: {each.stopped}"
        for each in results
        if each.stopped
    ]
    return "\n".join([*lines, "", *_cost(results, scored, tokenizer)])


def transcript(results):
    lines = []
    for result in results:
        lines.append(f"\n######## {result.name}")
        for played in result.played:
            grade = "setup" if played.turn.setup else played.verdict.grade.upper()
            routes = [
                "/".join(str(line[name]) for name in ("by", "route", "skill") if line.get(name))
                for line in played.understood
            ]
            lines += [
                f"\n[{grade}] {played.turn.who}: {played.turn.say}",
                *([f"  why: {played.verdict.why}"] if played.verdict.why else []),
                f"  understood: {', '.join(routes)}; model calls: {len(played.calls)}",
                f"  did: {', '.join(map(str, played.outcome.effects)) or 'nothing'}",
                *(indent(message, "    | ") for message in played.shown),
            ]
        if result.stopped:
            lines.append(f"\n[INCOMPLETE] {result.stopped}")
    return "\n".join(lines).lstrip() + "\n"


def share(count, total):
    return f"{count}/{total} ({count / total:.1%})" if total else "0/0"


def _grades(title, played):
    counts = Counter(each.verdict.grade for each in played)
    grades = (f"{g} {share(counts[g], len(played))}" for g in ("right", "missed", "wrong"))
    return f"{title:<18}" + "   ".join(grades)


def _cost(results, scored, tokenizer):
    understood = [line for each in scored for line in each.understood]
    if ways := Counter(line["by"] for line in understood if "by" in line):
        yield "Requests understood by " + ", ".join(f"{by} {n}" for by, n in ways.most_common())
    if calls := [call for each in scored for call in each.calls]:
        frugal = sum(len(each.calls) <= 1 for each in scored)
        yield f"Messages with at most one model call: {share(frugal, len(scored))}"
        if prompts := [prompt for result in results for prompt in result.prompts]:
            yield from _tokens(prompts, tokenizer)
        else:
            billed = [call.get("input_tokens", 0) for call in calls]
            yield f"Input tokens a call, as the server counts them: {_spread(billed)}"
    else:
        times = [line["duration_ms"] for line in understood if "duration_ms" in line]
        yield f"Understanding, ms: {_spread(times)}"
        yield f"An idle tap, ms: {_spread([ms for each in results for ms in each.tap_ms])}"


def _tokens(prompts, name):
    from tokenizers import Tokenizer

    encoder = Tokenizer.from_pretrained(name).compile()
    yield f"Tokens, by the tokenizer of {name}:"
    for prefix, uses in Counter(prefix for prefix, _ in prompts).most_common():
        beyond = [len(encoder.encode(text).ids) for used, text in prompts if used == prefix]
        size = len(encoder.encode(prefix).ids)
        yield f"  a prefix of {size} in {uses} calls; beyond it: {_spread(beyond)}"


def _spread(values):
    if not values:
        return "not measured"
    ordered = sorted(values)
    median, p95 = (ordered[ceil(len(ordered) * part) - 1] for part in (0.5, 0.95))
    return f"median {median:g}, p95 {p95:g}, most {ordered[-1]:g}, of {len(ordered)}"
