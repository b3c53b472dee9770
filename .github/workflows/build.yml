name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --locked
      - run: scripts/package
      # Each starts what it has just packed, and fails unless the game draws.
      - name: Start the game on Linux
        if: runner.os == 'Linux'
        timeout-minutes: 10
        run: |
          sudo apt-get install -y xauth ./target/packages/*.deb
          xvfb-run --auto-servernum angel-rescue --test-window
      - name: Start the game on macOS
        if: runner.os == 'macOS'
        timeout-minutes: 10
        run: |
          ditto -x -k target/packages/*.zip "$RUNNER_TEMP"
          "$RUNNER_TEMP/angel-rescue-macos-arm64/Angel Rescue.app/Contents/MacOS/angel-rescue" --test-window
      - name: Start the game on Windows
        if: runner.os == 'Windows'
        timeout-minutes: 10
        run: |
          7z x -ounpacked target/packages/*.zip
          unpacked/angel-rescue-windows-x86_64/angel-rescue.exe --test-window
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: target/packages/*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
