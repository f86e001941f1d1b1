"""General jobs for the engine process. A job is any function of a `Context` and picklable arguments."""

from esmena.gui.engine_child import Context
lazy from esmena.server import start


def set_server(context: Context, port: int | None) -> None:
    """Serves LanguageTool clients from this process's models; None stops."""
    if running := context.engine.state.pop("server", None):
        running.stop()
    if port is not None:
        context.engine.state["server"] = start(context.corrector, port)
