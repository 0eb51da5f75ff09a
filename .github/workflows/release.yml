# Tests and builds on the three platforms for a tag. It publishes nothing.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup default 1.95
      - run: cargo test --locked
      - run: bash .ci/package
      - run: bash .ci/try-wheel
      - uses: actions/upload-artifact@v4
        with:
          name: puzzle-${{ matrix.os }}
          path: target/dist
