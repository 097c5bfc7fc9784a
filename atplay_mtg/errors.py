"""The one error that every layer outside the logic shares."""


class InputError(Exception):
    """A file, record, address or option cannot be used. The message says why, in plain words."""
