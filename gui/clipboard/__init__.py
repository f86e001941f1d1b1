"""Correcting the clipboard from the tray, a shortcut or `esmena clip`."""
