"""Finding and starting this machine's own Chromium."""

import os
import shutil
from pathlib import Path

# A name that only this Chromium knows, so that a page is served as on a plain-HTTP LAN.
LAN_HOST = "family-laptop.test"
PHONE, TABLET, DESKTOP = (360, 740), (1024, 768), (1440, 900)
# WebRTC calls out on every network that the machine has, so only a namespace may have it.
WITHOUT_WEBRTC = "delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection"

# It draws no window round a page, and so needs less CPU. But it reads no profile's settings.
_HEADLESS_SHELL = "chromium-headless-shell"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
_ON_WINDOWS = "C:/Program Files/Google/Chrome/Application/chrome.exe"
# Playwright's own list is replaced by ours, so the part of it that matters here is repeated.
_DISABLED = [
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "ThirdPartyStoragePartitioning"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
    # Every new window would render an address bar's menu, for about a second of CPU.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
]
_FLAGS = [
    f"--disable-features={','.join(_DISABLED)}",
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-first-run", "--no-proxy-server", "--mute-audio"),
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium(names=(_HEADLESS_SHELL, *_NAMES)):
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, names), _ON_MACOS, _ON_WINDOWS]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright, finds_neighbours=False):
    """WebRTC hides a device's address behind a name, which its neighbours must look up."""
    flags = [*_FLAGS[:-1], _FLAGS[-1] + ", EXCLUDE *.local" * finds_neighbours]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def launch_with_profile(playwright, folder, flags=(), **options):
    """A device whose storage outlives the browser."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(_NAMES), args=[*_FLAGS, *flags], **options
    )
