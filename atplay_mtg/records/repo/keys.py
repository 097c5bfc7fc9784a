"""Repo signatures: ECDSA with SHA-256 and a low S, on either curve, with keys as `did:key`."""

from functools import lru_cache
from typing import NamedTuple

import libipld
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils

from .data import BadData


class _Curve(NamedTuple):
    multicodec: bytes
    curve: ec.EllipticCurve
    order: int


_P256 = _Curve(
    b"\x80\x24", ec.SECP256R1(), 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
)
_K256 = _Curve(
    b"\xe7\x01", ec.SECP256K1(), 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
)
_ECDSA = ec.ECDSA(hashes.SHA256())
_MAX_DID_KEY = 80


class SigningKey:
    """A private P-256 key."""

    def __init__(self, secret: bytes) -> None:
        self.secret = secret
        self._key = ec.derive_private_key(int.from_bytes(secret), _P256.curve)
        point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.CompressedPoint
        )
        self.did = "did:key:" + libipld.encode_multibase("z", _P256.multicodec + point)

    @classmethod
    def generate(cls) -> "SigningKey":
        key = ec.generate_private_key(_P256.curve)
        return cls(key.private_numbers().private_value.to_bytes(32))

    def sign(self, message: bytes) -> bytes:
        r, s = utils.decode_dss_signature(self._key.sign(message, _ECDSA))
        return r.to_bytes(32) + min(s, _P256.order - s).to_bytes(32)


@lru_cache(maxsize=4096)
def public_key(did_key: str) -> tuple[ec.EllipticCurvePublicKey, int]:
    """The key that a `did:key` spells, and its curve's order."""
    refusal = BadData(f"{did_key[:_MAX_DID_KEY]!r} is not a P-256 or secp256k1 did:key")
    if not did_key.startswith("did:key:z") or len(did_key) > _MAX_DID_KEY:
        raise refusal
    try:
        raw = libipld.decode_multibase(did_key.removeprefix("did:key:"))[1]
        curve = next(c for c in (_P256, _K256) if raw.startswith(c.multicodec))
        return ec.EllipticCurvePublicKey.from_encoded_point(curve.curve, raw[2:]), curve.order
    except (ValueError, StopIteration) as error:
        raise refusal from error


def is_signed(message: bytes, signature: bytes, did_key: str) -> bool:
    key, order = public_key(did_key)
    r, s = int.from_bytes(signature[:32]), int.from_bytes(signature[32:])
    if len(signature) != 64 or s > order // 2:
        return False
    try:
        key.verify(utils.encode_dss_signature(r, s), message, _ECDSA)
    except InvalidSignature:
        return False
    return True
