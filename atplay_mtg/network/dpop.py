"""Requests that prove possession of the key an OAuth token is bound to (RFC 9449)."""

import base64
import hashlib
import json
import secrets
import time
from typing import Any

from joserfc import jwt
from joserfc.jwk import ECKey

from .http import Http, Reply, origin


def new_key() -> str:
    return json.dumps(ECKey.generate_key("P-256").as_dict(private=True))


def digest(text: str) -> str:
    """SHA-256 as PKCE and DPoP spell it."""
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode().rstrip("=")


class Prover:
    def __init__(self, http: Http, key: str) -> None:
        self._http, self._key = http, ECKey.import_key(json.loads(key))
        self._nonces: dict[str, str] = {}

    def post(
        self, url: str, token: str = "", headers: dict[str, str] | None = None, **options: Any
    ) -> Reply:
        server = origin(url)
        for _ in range(2):
            sent = {**(headers or {}), "dpop": self._proof(url, token, self._nonces.get(server))}
            if token:
                sent["authorization"] = f"DPoP {token}"
            reply = self._http.send("POST", url, headers=sent, **options)
            if "dpop-nonce" in reply.headers:
                self._nonces[server] = reply.headers["dpop-nonce"]
            if "use_dpop_nonce" not in reply.error + reply.headers.get("www-authenticate", ""):
                break
        return reply

    def _proof(self, url: str, token: str, nonce: str | None) -> str:
        header = {"typ": "dpop+jwt", "alg": "ES256", "jwk": self._key.as_dict(private=False)}
        claims = {"jti": secrets.token_hex(16), "htm": "POST", "htu": url, "iat": int(time.time())}
        if nonce:
            claims["nonce"] = nonce
        if token:
            claims["ath"] = digest(token)
        return jwt.encode(header, claims, self._key)
