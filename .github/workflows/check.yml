name: Check

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    # Has Chrome, Firefox and geckodriver, and a package by the name of webkit2gtk-driver.
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: "20"
      - run: .ci/run
        env:
          ESCOBA_SKIP_BROWSER: webkit
      # Ubuntu's WebKitGTK is untried, so its test reports here without holding up publishing.
      - name: Play a round in WebKitGTK
        run: .ci/run e2e/host/test_other_browsers.py -k webkit
        continue-on-error: true
        timeout-minutes: 8
