"""What the page says about offline use, in each state that web/offline.js reports."""

OFFLINE_WORDS = {
    "saving": (
        "Saving for offline…",
        "The app is being saved on this device. Stay online a moment more.",
    ),
    "ready": (
        "✓ Ready offline",
        "The app is saved on this device, and works with no network. To keep it for good, install "
        "it: Share, then Add to Home Screen on an iPad or iPhone; Install in the browser’s menu "
        "elsewhere.",
    ),
    "update": (
        "✓ Update ready",
        "A new version is saved on this device. It takes over at the next start or reload, and "
        "your game carries on where it is.",
    ),
    "insecure": (
        "Offline needs HTTPS",
        "This page came over plain HTTP, and browsers allow offline use, and keeping the screen "
        "awake, only over HTTPS. Everything else works while the server can be reached.",
    ),
    "unsupported": (
        "Online only",
        "This browser doesn’t allow offline use here, as in some private windows. Everything else "
        "works.",
    ),
    "failed": (
        "Not saved offline",
        "The app couldn’t be saved on this device: the connection dropped, or storage is full or "
        "blocked. Reload to try again.",
    ),
}
"""The label of the button in the top bar, and the text of the dialog that it opens."""

NEEDS_RELOAD = ("update", "failed")
