# Runs `npm test`. On main the Pages workflow calls it, and publishes only what has passed.
name: Test

on:
  pull_request:
  push:
    branches-ignore: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Linters find more with each version. So Verilator and Yosys are those of Debian 12, and Rust is pinned.
    container:
      image: node:24-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
      - name: Install the system's packages
        run: |
          apt-get update
          apt-get install -y verilator iverilog yosys make g++ ccache unzip python3-venv chromium
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: wasm32-unknown-unknown
          components: rustfmt, clippy
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: wasm-core
      - run: npm test
      - uses: actions/upload-artifact@v7
        with:
          name: app
          path: dist/app
