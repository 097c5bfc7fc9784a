"""CAR files: a root and its blocks. `libipld.decode_car` does not hash blocks, so we read them."""

from collections.abc import Iterable

import libipld

from .data import CID_BYTES, BadData, decode_block, link_to

MAX_BLOCKS = 1000


def write_car(blocks: Iterable[bytes]) -> bytes:
    """The first block is the root."""
    sections = [link_to(block) + block for block in blocks]
    header = libipld.encode_dag_cbor({"version": 1, "roots": [sections[0][:CID_BYTES]]})
    return b"".join(_varint(len(section)) + section for section in [header, *sections])


def read_car(car: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """The root's link, and every block by its link."""
    section, position = _section(car, 0)
    match decode_block(section):
        case {"version": 1, "roots": [bytes(root), *_]}:
            pass
        case _:
            raise BadData("not a version 1 CAR file with a root")
    blocks: dict[bytes, bytes] = {}
    for _ in range(MAX_BLOCKS + 1):
        if position == len(car):
            return root, blocks
        section, position = _section(car, position)
        link, block = section[:CID_BYTES], section[CID_BYTES:]
        if link != link_to(block):
            raise BadData("a block does not match its CID")
        blocks[link] = block
    raise BadData(f"a CAR file holds more than {MAX_BLOCKS} blocks")


def _section(car: bytes, position: int) -> tuple[bytes, int]:
    length = 0
    for index, byte in enumerate(car[position : position + 5]):
        length |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            start = position + index + 1
            if start + length <= len(car):
                return car[start : start + length], start + length
            break
    raise BadData("a CAR file is cut short")


def _varint(number: int) -> bytes:
    digits = bytearray()
    while number >= 0x80:
        digits.append(number & 0x7F | 0x80)
        number >>= 7
    digits.append(number)
    return bytes(digits)
