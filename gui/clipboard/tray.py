"""The tray icon, and all that makes a running Esmena useful while its window is out of sight."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon, QWidget

from esmena.engine.errors import EsmenaError
from esmena.engine.user.settings import load_settings, update_settings
from esmena.gui.clipboard.content import on_wayland
from esmena.gui.clipboard.fixer import ClipboardFixer
from esmena.gui.clipboard.handover import hand_over
from esmena.gui.clipboard.popup import Offer
from esmena.gui.clipboard.shortcut import GlobalShortcut
from esmena.gui.clipboard.shortcut_dialog import ShortcutDialog
from esmena.gui.clipboard.single_instance import SingleInstance
from esmena.gui.engine_client import EngineClient
from esmena.gui.theme import icon
from esmena.gui.widgets import bring_to_front


class Tray(QObject):
    def __init__(self, app: QApplication, client: EngineClient, window: QWidget) -> None:
        super().__init__(app)
        self._app, self._client, self._window = app, client, window
        self._shortcut_problem = ""
        self.fixer = ClipboardFixer(client, self)
        self.shortcut = GlobalShortcut(self)
        self.shortcut.pressed.connect(self.fixer.correct)

        self.correct_action = self._action(self.tr("Correct the clipboard"), lambda: self.fixer.correct())
        self.restore_action = self._action(self.tr("Restore the clipboard's original"), lambda: self.fixer.restore())
        self.restore_action.setEnabled(False)
        self.fixer.finished.connect(lambda *_: self.restore_action.setEnabled(self.fixer.can_restore))
        self.server_action = self._action(self.tr("Serve other applications (LanguageTool)"), self._switch_server)
        self.server_action.setCheckable(True)
        self.preferences_action = self._action(self.tr("Shortcut and server…"), self.open_preferences)
        self.actions = [self.correct_action, self.restore_action, self.server_action, self.preferences_action]
        """For a menu of the window too, since some desktops have no tray."""
        self.show_action = self._action(self.tr("Show Esmena"), self.show_window)
        self.quit_action = self._action(self.tr("Quit"), self.quit)

        self.menu = QMenu()
        for section in (self.actions[:2], self.actions[2:], [self.show_action, self.quit_action]):
            self.menu.addSeparator()
            self.menu.addActions(section)
        self.icon = QSystemTrayIcon(icon("esmena"), self)
        self.icon.setToolTip("Esmena")
        self.icon.setContextMenu(self.menu)
        self.icon.activated.connect(self._clicked)
        self.icon.show()
        client.server_failed.connect(self._server_failed)
        app.aboutToQuit.connect(self.close)
        QTimer.singleShot(0, self, self._start)

    def show_window(self) -> None:
        bring_to_front(self._window)

    def quit(self) -> None:
        if self._window.close():  # The window may have unsaved work to ask about.
            self._app.quit()

    def close(self) -> None:
        self.shortcut.bind("")
        self.icon.hide()
        self.fixer.popup.close()
        if (content := self.fixer.clipboard.held) and not on_wayland():  # There a keeper's write would be ignored.
            hand_over(content)

    def open_preferences(self) -> ShortcutDialog:
        dialog = ShortcutDialog(self._window, load_settings(), self._shortcut_problem, self._save_preferences)
        self.shortcut.bind("")  # Or the dialog would never see those keys.
        dialog.finished.connect(lambda _: self._bind_saved_shortcut())
        dialog.open()
        return dialog

    def _action(self, text: str, slot: Callable[[], object]) -> QAction:
        action = QAction(text, self)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(lambda: slot())
        return action

    def _start(self) -> None:
        settings = load_settings()
        if settings.server:
            self.server_action.setChecked(True)
            self._client.start_server(settings.server_port)
        self._bind_saved_shortcut()
        if self._shortcut_problem and not settings.shortcut_explained:
            message = self._shortcut_problem + " " + self.tr("You can bind a command to a key instead.")
            self.fixer.popup.show_outcome(message, offer=Offer(self.tr("Show how"), self.preferences_action.trigger))
            self._remember(shortcut_explained=True)

    def _bind_saved_shortcut(self) -> None:
        keys = load_settings().shortcut
        try:
            self.shortcut.bind(keys)
            self._shortcut_problem = ""
        except EsmenaError as error:
            self._shortcut_problem = str(error)
        hint = f"\t{keys}" if self.shortcut.active else ""
        self.correct_action.setText(self.tr("Correct the clipboard") + hint)

    def _save_preferences(self, keys: str, port: int) -> None:
        saved = load_settings()
        if keys != saved.shortcut:
            self.shortcut.bind(keys)
        update_settings(shortcut=keys, server_port=port)
        if port != saved.server_port and self.server_action.isChecked():
            self._client.start_server(port)

    def _switch_server(self) -> None:
        if self.server_action.isChecked():
            self._client.start_server(load_settings().server_port, self._server_started)
        else:
            self._client.stop_server()
            self._remember(server=False)

    def _server_started(self) -> None:
        if self.server_action.isChecked():
            address = f"http://127.0.0.1:{self._client.server_port}/v2"
            self.fixer.popup.show_outcome(
                self.tr("Other applications can use Esmena at {address}").format(address=address)
            )
            self._remember(server=True)

    def _server_failed(self, reason: str) -> None:
        self.server_action.setChecked(False)
        message = self.tr("The server could not start: {reason}").format(reason=reason)
        offer = Offer(self.tr("Change the port"), self.preferences_action.trigger)
        self.fixer.popup.show_outcome(message, offer=offer, stay=True)

    def _remember(self, **changes: bool) -> None:
        try:
            update_settings(**changes)
        except EsmenaError as error:
            self.fixer.popup.show_outcome(str(error), stay=True)

    def _clicked(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self.show_window()


def install_tray(app: QApplication, client: EngineClient, window: QWidget) -> Tray:
    """Adds the tray icon and the global shortcut, answers `esmena clip`, and starts the server if it is switched on.

    Call it after `single_instance.claim(app)`. Put `Tray.actions` in one of the window's
    menus. Its Quit calls `window.close()` and stops if that is refused. The tray belongs to `app`.
    """
    tray = Tray(app, client, window)
    if instance := app.findChild(SingleInstance):
        tray.fixer.serve(instance)
    return tray
