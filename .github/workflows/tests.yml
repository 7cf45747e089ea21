name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.14"]
        versions: [highest]
        include:
          - { os: ubuntu-latest, python: "3.11", versions: lowest-direct }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}

      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: "10.0.x"

      - run: pip install uv

      - run: uv pip install --system --resolution ${{ matrix.versions }} -e ".[test]"

      - run: python -m pytest

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      - run: pip install -e ".[lint]"

      - run: ruff check . && ruff format --check . && mypy
