name: Tools
description: Node, and the Rust tools that an earlier run fetched. The npm scripts fetch whatever is still missing.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    - uses: actions/cache@v5
      with:
        path: ~/.cache/mahjong-rules
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/toolchain.mjs') }}
        restore-keys: tools-${{ runner.os }}-
