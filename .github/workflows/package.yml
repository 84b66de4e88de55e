name: Package

on:
  workflow_call:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest runners that are not being retired, so that the packages also work on older systems.
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y fakeroot libgtk-3-0t64 libxtst6 fonts-dejavu-core xvfb
      - run: installer/build
      - run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} installer/smoke-test
      - uses: actions/upload-artifact@v7
        with:
          name: wigeon-${{ matrix.os }}
          path: installer/target/*
          if-no-files-found: error
          retention-days: 7
