from tests.kit.local_network import local_network, reference_network  # noqa: F401
