"""What to send in place of a reply that a platform refuses."""

from collections.abc import Iterator

from agent.chat import wording
from agent.chat.replies import Reply, Span, reply


def plainer_forms(whole: Reply) -> Iterator[Reply]:
    """The reply, then forms of it that each ask less of a platform and say what they leave out."""
    yield whole
    if whole.picture_url:
        yield (whole := whole.but(picture_url=None))
    if whole.file:
        yield (whole := whole.but(file=None).with_line(wording.file_left_out(whole.file.name)))
    yield _as_plain_text(whole)
    yield wording.NOT_ACCEPTED


def _as_plain_text(whole: Reply) -> Reply:
    """The outbox keeps the buttons, so typing a label still presses one."""
    buttons = [each for row in whole.buttons for each in row]
    labels = [
        f"{each.label} {whole.number}" if whole.number else each.label
        for each in buttons
        if each.data
    ]
    return reply(
        *("".join(map(_spelt_out, spans)) for spans in whole.lines),
        *(f"{each.label}: {each.url}" for each in buttons if each.url),
        wording.sent_as_plain_text(labels),
        wants_words=whole.wants_words or bool(labels),
        progress=whole.progress,
    )


def _spelt_out(span: Span) -> str:
    return f"{span.text} ({span.url})" if span.url and span.url != span.text else span.text
