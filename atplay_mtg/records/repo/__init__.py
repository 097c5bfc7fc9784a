"""AT Protocol repositories as data: addresses, DAG-CBOR, signatures and record proofs."""

from .addresses import AtUri, is_did, new_tid, tid_of, tid_value
from .data import BadData, Json, blob_cid, blob_ref, cid_of, decode, encode
from .keys import SigningKey
from .proofs import MAX_PROOF_BYTES, Proof, read_proof

__all__ = [
    "MAX_PROOF_BYTES",
    "AtUri",
    "BadData",
    "Json",
    "Proof",
    "SigningKey",
    "blob_cid",
    "blob_ref",
    "cid_of",
    "decode",
    "encode",
    "is_did",
    "new_tid",
    "read_proof",
    "tid_of",
    "tid_value",
]
