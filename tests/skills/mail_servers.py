"""Real mail servers on loopback, with TLS: aiosmtpd to send to, and Dovecot to read from."""

import grp
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from email import message_from_bytes, policy
from pathlib import Path

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from assistant.demo.broker import free_port

PASSWORD = 'open "sesame"'
AUTHORITY = trustme.CA()
CERTIFICATE = AUTHORITY.issue_cert("127.0.0.1")

DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
auth_failure_delay = 0
mail_location = maildir:{folder}/mail
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


class Smtp:
    def __init__(self, tls="starttls"):
        self.received = []
        self.answer = "250 OK"  # None hangs up instead
        self.logins = 0
        self.port = free_port()
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        CERTIFICATE.configure_cert(context)
        options = {"starttls": {"tls_context": context}, "at once": {"ssl_context": context}, None: {}}[tls]
        self._controller = Controller(
            self,
            "127.0.0.1",
            self.port,
            server_hostname="mail.test",
            ready_timeout=60,
            authenticator=self._log_in,
            auth_require_tls=tls == "starttls",
            **options,
        )

    def _log_in(self, _server, _session, _envelope, _mechanism, login):
        self.logins += 1
        return AuthResult(success=login.password == PASSWORD.encode(), handled=False)

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        if address.startswith("gone@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, _session, envelope):
        self.received.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        if self.answer is None:
            server.transport.abort()
        return self.answer or "250 OK"

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()


class Dovecot:
    def __init__(self):
        self.port, self.plain_port = free_port(), free_port()
        self._folder = Path(tempfile.mkdtemp())  # a socket's path must be short
        self._user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")  # it will not serve as root
        self._count = 0

    def deliver(self, source, seen=False):
        self._count += 1
        name = f"{1_000_000 + self._count}.test:2,{'S' if seen else ''}"
        (self._folder / "mail/cur" / name).write_bytes(source.encode() if isinstance(source, str) else source)

    @property
    def unseen(self):
        return sum(path.name.endswith(",") for path in (self._folder / "mail/cur").iterdir())

    def __enter__(self):
        folder, user = self._folder, self._user
        folder.chmod(0o755)
        for name in ("mail", "mail/cur", "mail/new", "mail/tmp"):
            (folder / name).mkdir()
            os.chown(folder / name, user.pw_uid, user.pw_gid)
        CERTIFICATE.private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        (folder / "users").write_text(f"me@example.org:{{PLAIN}}{PASSWORD}\n")
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        (folder / "conf").write_text(DOVECOT.format(folder=folder, port=self.port, plain_port=self.plain_port, **names))
        program = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin:/usr/local/sbin")
        self._process = subprocess.Popen([program, "-F", "-c", folder / "conf"])
        wait_for_port(self.port, self._process)
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self._folder, ignore_errors=True)


def wait_for_port(port, process):
    while True:
        assert process.poll() is None, "the server did not start"
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)
