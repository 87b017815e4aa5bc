"""A real SMTP server on loopback, which a test can take down or have refuse."""

from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.servers import free_port


class MailServer:
    def __init__(self):
        self.port, self.controller = free_port(), None
        # Each with its envelope's recipients.
        self.received = []
        # By address, what to answer in place of accepting it.
        self.refusals = {}

    def start(self):
        self.controller = Controller(self, "127.0.0.1", self.port, server_hostname="localhost")
        self.controller.start()

    def stop(self):
        if self.controller:
            self.controller.stop()
        self.controller = None

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.refusals:
            return self.refusals[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        message = message_from_bytes(envelope.content, policy=policy.default)
        self.received.append((envelope.rcpt_tos, message))
        return "250 OK"

    @property
    def subjects(self):
        return [(*to, message["Subject"]) for to, message in self.received]

    def last_text(self):
        return self.received[-1][1].get_content()
