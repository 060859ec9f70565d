"""A real Mosquitto on loopback."""

import shutil
import subprocess
import time

from assistant.demo.broker import free_port


class Mosquitto:
    def __init__(self, folder, config="allow_anonymous true"):
        self.port = free_port()
        self._config = folder / "mosquitto.conf"
        # `user root` keeps it able to read a test's private files when run as root, and does nothing otherwise.
        self._config.write_text(f"user root\nlistener {self.port} 127.0.0.1\nset_tcp_nodelay true\n{config}\n")
        self._log = folder / "mosquitto.log"
        self.process = None

    def start(self):
        program = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin:/usr/local/sbin")
        with self._log.open("wb") as log:
            self.process = subprocess.Popen([program, "-c", self._config], stdout=log, stderr=log)
        while b" running" not in self._log.read_bytes():
            assert self.process.poll() is None, self._log.read_text()
            time.sleep(0.005)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
