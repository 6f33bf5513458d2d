"""Email and text messages to guests, through whichever service an Apprise address names."""

import asyncio
from typing import Any
from urllib.parse import quote

from agent.calls import timed
from agent.errors import PassingFault, ServiceError, SettingError
from agent.venues.guest_notifications import GuestNotification

SEND_SECONDS = 30


class Apprise:
    """One medium. The operator's address names the service and the sender; we add the recipient."""

    def __init__(self, setting: str, url: str) -> None:
        self._setting, self._url = setting, url

    def check(self, recipient: str) -> None:
        """Sends nothing, but raises unless a message to `recipient` would reach nobody else."""
        service = self._service(recipient)
        if service is None:
            raise SettingError(f"{self._setting} is not an address that Apprise can use.")
        if len(service) != 1:
            raise SettingError(f"{self._setting} must name no recipient: each guest is added.")

    async def send(self, recipient: str, notification: GuestNotification) -> None:
        with timed("letter_sent", service="apprise", setting=self._setting):
            await asyncio.to_thread(self._send, recipient, notification)

    def _send(self, recipient: str, notification: GuestNotification) -> None:
        import apprise
        from apprise.attachment.memory import AttachMemory

        service = self._service(recipient)
        # With a recipient that it cannot read, a service may fall back on the account's own.
        if service is None or len(service) != 1:
            raise ServiceError("Apprise", "the guest's address is not one that it can send to")
        attachment = None
        if notification.file and service.attachment_support:
            file = notification.file
            attachment = AttachMemory(file.content, file.name, "text/calendar")  # type: ignore[no-untyped-call]
        sent = apprise.Apprise(service).notify(
            notification.text,
            notification.subject,
            body_format=apprise.NotifyFormat.TEXT,
            attach=attachment,
            timeout=SEND_SECONDS,
        )
        if not sent:
            # Apprise's own account of a failure can quote the address, password and all.
            raise PassingFault("Apprise", f"{service.service_name} did not take the message")

    def _service(self, recipient: str) -> Any:
        import apprise

        joint = "&" if "?" in self._url else "?"
        return apprise.Apprise.instantiate(f"{self._url}{joint}to={quote(recipient, safe='')}")
