name: Tools
description: Rust with the wasm target, what builds the web app, and a cache.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
    - uses: actions/setup-node@v4
      with:
        node-version: 22
    - uses: actions/cache@v4
      with:
        key: ludo-${{ github.job }}-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('Cargo.lock', 'scripts/toolchain.sh') }}
        path: |
          ~/.cache/ludo
          ~/.cargo/registry
