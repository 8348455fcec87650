# Publishes the site. It waits for no test, so that a GM's upload is live in minutes.
name: Pages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time, so that an older commit is never published over a newer one.
concurrency: pages-${{ github.ref }}

jobs:
  build:
    name: Build
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/tallow/tools
            ~/.cargo/registry
            target
          key: pages-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      # With micromamba on PATH, set-up takes the pinned Rust.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: scripts/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    name: Deploy
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
