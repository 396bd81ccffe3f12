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


class IssuedCertificate:
    """Its file leaves out the authority that signed it, which nobody else knows."""

    def __init__(self, folder):
        authority = Certificate(folder, "authority")
        path = folder / "issued.pem"
        openssl("req", "-x509", "-key", authority.key, "-CA", authority.path, "-CAkey",
                authority.key, "-days", "1", "-subj", "/CN=game.example", "-out", path)
        self.flags = ("--tls-cert", path, "--tls-key", authority.key)
