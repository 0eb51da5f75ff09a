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
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - run: rustup default 1.95
      - run: cargo test --locked
      - run: cargo test --locked --package puzzle-cli --test languages -- --ignored
      - run: bash .ci/package
      - run: bash .ci/try-wheel
      # An artifact is a zip file, which would lose the binary's execute bit.
      - run: tar -czf puzzle-${{ matrix.os }}.tar.gz -C target/dist .
      - uses: actions/upload-artifact@v4
        with:
          name: puzzle-${{ matrix.os }}
          path: puzzle-${{ matrix.os }}.tar.gz
