# Builds the double-click programs, checks each on its own system, and attaches them to a release.
name: Programs

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because a program runs on no C library older than its builder's.
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install what the checks need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap postgresql redis-server tk8.6 xvfb
      - name: Build
        run: scripts/package
      - name: Play an event, restore a backup and double-click
        env:
          BUILT_PROGRAM: dist
        run: |
          # The checks hold 600 connections open, and a Mac allows 256 files.
          if [ "$RUNNER_OS" = macOS ]; then ulimit -n 4096; fi
          scripts/test -m slow tests/packaging/test_this_system.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/Scorekeeper-*
          if-no-files-found: error

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the programs to the release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" Scorekeeper-* --clobber
