# Packs and tries an archive for each system. For a pushed tag such as v1.2.3, it attaches them to a draft of that release.
# Started by hand, it only keeps them with the run.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Compare the tag with Cargo.toml
        if: github.ref_type == 'tag'
        run: |
          version=$(python3 -c 'import tomllib; print(tomllib.load(open("Cargo.toml", "rb"))["package"]["version"])')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has the version $version."
            exit 1
          fi

  pack:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built with, or a later one. This container has 2.28, from 2018.
          - runner: ubuntu-24.04
            container: quay.io/pypa/manylinux_2_28_x86_64
          - runner: macos-15
          - runner: macos-15-intel
          - runner: windows-2025
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Give the container rustup and Python
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          printf '%s\n' "$HOME/.cargo/bin" /opt/python/cp312-cp312/bin >>"$GITHUB_PATH"

      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"

      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update

      - name: Build and pack
        run: python dist/pack.py --output archives

      - name: Try the archive
        run: |
          checksums=(archives/*.sha256)
          python dist/smoke.py --all "${checksums[0]%.sha256}"

      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.runner }}
          path: archives
          if-no-files-found: error

  attach:
    needs: pack
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true

      - name: Attach the archives
        run: |
          if ! gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Spielheft ${GITHUB_REF_NAME#v}" --notes ""
          fi
          gh release upload "$GITHUB_REF_NAME" --clobber archives/*
