"""The course's defaults for Jupyter, in the launcher and on the site. A user's own come first."""


def overrides(language: str) -> dict[str, dict[str, object]]:
    """No pop-up over a lesson, and menus in its language."""
    settings: dict[str, dict[str, object]] = {
        "@jupyterlab/apputils-extension:notification": {
            "fetchNews": "false",
            "checkForUpdates": False,
        },
    }
    if language == "fr":
        settings["@jupyterlab/translation-extension:plugin"] = {"locale": "fr_FR"}
    return settings
