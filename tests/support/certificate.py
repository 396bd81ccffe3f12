"""A certificate for localhost, made on the spot."""

import ssl
import subprocess


def openssl(*arguments):
    subprocess.run(["openssl", *map(str, arguments)], check=True, capture_output=True)


class Certificate:
    def __init__(self, folder, name="game"):
        self.path = folder / f"{name}-cert.pem"
        self.key = folder / f"{name}-key.pem"
        openssl("req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                "-days", "1", "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost",
                "-out", self.path, "-keyout", self.key)
        self.flags = ("--tls-cert", self.path, "--tls-key", self.key)
        self.trust = ssl.create_default_context(cafile=self.path)
