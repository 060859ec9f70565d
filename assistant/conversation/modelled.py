"""A turn that the model takes."""

from assistant.conversation.exchange import Exchange


async def consult_model(exchange: Exchange) -> str | None:
    """Let the model serve the request. Returns why it could not, if nothing has been done or said yet."""
    return "There is no model."
