import pytest

from adapters.apprise import Apprise
from agent.chat.replies import File
from agent.errors import PassingFault, ServiceError, SettingError
from agent.venues.guest_notifications import GuestNotification
from tests.standins.messengers import TOKEN, Messengers

LETTER = GuestNotification(
    "Booked: Café <Léa>", "Friday at 7 & <b>", File(name="t.ics", content=b"BEGIN:VC")
)


@pytest.fixture
async def messengers():
    async with Messengers() as messengers:
        yield messengers


async def test_an_email_reaches_the_guest_alone_with_its_calendar_file(messengers):
    await Apprise("NOTIFY_EMAIL_URL", messengers.email_url).send("ada+x@example.com", LETTER)
    ((recipients, mail),) = messengers.called("email")
    assert (recipients, mail["subject"]) == (["ada+x@example.com"], LETTER.subject)
    assert mail.get_body(["plain"]).get_content().strip() == LETTER.text
    (attached,) = mail.iter_attachments()
    assert (attached.get_filename(), attached.get_payload(decode=True)) == ("t.ics", b"BEGIN:VC")
    assert attached.get_content_type() == "text/calendar"


async def test_a_text_message_goes_to_the_number_however_it_was_written(messengers):
    await Apprise("NOTIFY_SMS_URL", messengers.sms_url).send("+1 (202) 555-0143", LETTER)
    (sent,) = messengers.called("sms")
    assert sent["to"].lstrip("+") == "12025550143"
    assert LETTER.text in sent["message"]


async def test_a_failure_is_worth_another_try_and_shows_no_secret(messengers):
    messengers.fail("sms", 503)
    with pytest.raises(PassingFault) as fault:
        await Apprise("NOTIFY_SMS_URL", messengers.sms_url).send("+12025550143", LETTER)
    assert TOKEN not in str(fault.value)


async def test_an_unreadable_recipient_is_sent_nothing(messengers):
    with pytest.raises(ServiceError):
        await Apprise("NOTIFY_EMAIL_URL", messengers.email_url).send("nobody", LETTER)
    assert not messengers.calls


async def test_a_setting_that_would_copy_every_letter_to_someone_is_refused(messengers):
    Apprise("NOTIFY_SMS_URL", messengers.sms_url).check("+12025550143")
    with pytest.raises(SettingError, match="NOTIFY_SMS_URL must name no recipient"):
        Apprise("NOTIFY_SMS_URL", f"{messengers.sms_url}/+12025550199").check("+12025550143")
    with pytest.raises(SettingError, match="not an address"):
        Apprise("NOTIFY_SMS_URL", "pigeon").check("+12025550143")
