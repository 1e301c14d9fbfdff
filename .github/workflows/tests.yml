name: Run the quick tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      LASTCARD_BUILD: plain
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      # As scripts/test does, which needs a POSIX shell and layout.
      - run: python -m pip install --no-deps -r requirements/dev.txt
      - run: python -m pip install --no-deps --editable .
      - run: python -m pytest --numprocesses=4 --dist=worksteal
