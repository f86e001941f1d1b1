class EsmenaError(Exception):
    """A failure whose message, one line naming the cause, is meant for the user."""
