name: Release

on:
  push:
    tags: ["v*"]
  # Builds and tests, but releases nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  build:
    name: Build on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            options: --portable
            desktop: xvfb-run --auto-servernum
            program: dist/bsgame
            download: dist/*.tar.gz
          - os: windows-2025
            program: dist/bsgame.exe
            download: dist/bsgame.exe
          - os: macos-15
            program: dist/bsgame.app/Contents/MacOS/bsgame
            download: dist/*.zip
          - os: macos-15-intel
            program: dist/bsgame.app/Contents/MacOS/bsgame
            download: dist/*.zip
    env:
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Build
        run: python packaging/build.py ${{ matrix.options }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq xvfb xauth
      - name: Run its commands, and play a game in a real window
        run: ${{ matrix.desktop }} python packaging/smoke.py "$PROGRAM"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$("$PROGRAM" --version | tr -d '\r')" = "bsgame ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: ${{ matrix.download }}
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: [checks, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the downloads and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum bsgame* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber bsgame* SHA256SUMS
