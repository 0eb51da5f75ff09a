# Tests and builds on the three platforms for a tag. It publishes nothing.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup default 1.95
      - run: bash .ci/run
      - run: bash .ci/release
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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - run: rustup default 1.95
      - run: cargo test --locked
      - run: cargo test --locked --package puzzle-cli --test languages -- --ignored
        env:
          EVERY_CASE: "1"
      - run: bash .ci/package
      - run: bash .ci/try-wheel
      # An artifact is a zip file, which would lose the binary's execute bit.
      - run: tar -czf puzzle-${{ matrix.os }}.tar.gz -C target/dist .
      - uses: actions/upload-artifact@v6
        with:
          name: puzzle-${{ matrix.os }}
          path: puzzle-${{ matrix.os }}.tar.gz
