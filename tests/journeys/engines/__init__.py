"""The same phone in Chromium, WebKit and Firefox, each behind Wi-Fi that a test can drop."""
