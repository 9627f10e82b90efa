name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  PYTHONUTF8: "1"
  LINUX_PACKAGES: libgl1 libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri xvfb xdotool

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<< "$LINUX_PACKAGES"
      - run: python scripts/check.py

  play:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - name: Play one seed of each game
        run: |
          for start in new cafe shift; do
            floe sim --start "$start" --seed 7 --minutes 90 --json | jq -er .digest | tr -d '\r'
          done | tee "$RUNNER_OS.txt"
      - uses: actions/upload-artifact@v4
        with:
          name: digests-${{ runner.os }}
          path: ${{ runner.os }}.txt

  same-game:
    needs: play
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: digests-*
          merge-multiple: true
      - run: test -s Linux.txt && diff Linux.txt Windows.txt && diff Linux.txt macOS.txt

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, bundles: linux }
          - { os: windows-2025, bundles: windows }
          - { os: macos-15, bundles: macos-intel macos-apple }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<< "$LINUX_PACKAGES"
      - run: python scripts/bundle.py ${{ matrix.bundles }} --prove
      - uses: actions/upload-artifact@v4
        with:
          name: floe-${{ runner.os }}
          path: dist/
          compression-level: 0
          if-no-files-found: error
