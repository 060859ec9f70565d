"""The error that a person can put right."""


class UserError(Exception):
    """Printed as it stands, with no traceback. The message names the cause and, where there is one, the fix."""
