name: Tests

on:
  push:
    # What a GM publishes is no part of the app.
    paths-ignore: [public/table/**]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Test
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      # The runner's Chromium is a bare snapshot, which has no usable sandbox on Ubuntu 24.04. Its Chrome has one.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
        with:
          # The first release is built from history, to compare with and upgrade from.
          fetch-depth: 0
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/tallow/tools
            ~/.cargo/registry
            target
          key: tests-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      # With micromamba on PATH, set-up takes the pinned Rust.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
