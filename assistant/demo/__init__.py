"""A whole home on loopback, with nothing to set up: a broker, pretend devices and the real daemon."""
