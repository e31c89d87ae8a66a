# Builds an archive for each system when a tag such as v1.2.0 is pushed, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: tools/web/build
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/web

  archive:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: target/site
      - name: Put the C++ runtime inside the program
        if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-Ctarget-feature=+crt-static" >> "$GITHUB_ENV"
      - run: cargo build --locked --release --bin moonkeep
      - name: The released replays end on their hashes here too
        run: |
          for replay in tests/released/format-1/*/replay.json; do
            target/release/moonkeep replay "$replay" --headless 2>said
            if grep warning said; then exit 1; fi
          done
      - run: tools/package --web target/site --binary target/release/moonkeep${{ runner.os == 'Windows' && '.exe' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: target/moonkeep-*

  release:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" moonkeep-* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
